"""Applies escapes and linked deaths to the players who were hit. The same code serves night and day."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .causes import Cause, Deaths, Escape, Peril

if TYPE_CHECKING:
    from .table import Table


def is_protected(table: Table, seat: int, cause: Cause) -> bool:
    """Whether a protection of the player's own stops this cause tonight."""
    return not cause.pierces and any(ability.survives(cause) for ability in table[seat].powers)


@dataclass
class Toll:
    """Works out one set of simultaneous deaths. It changes `deaths` in place, and never the table."""

    table: Table
    deaths: Deaths
    at_night: bool
    escapes: dict[int, Escape] = field(default_factory=dict)

    def let_escape(self) -> None:
        """Removes from `deaths` everyone who has an `Escape`, and adds their substitutes."""
        for seat in list(self.deaths):
            if self._escapes(seat, self.deaths[seat], linked=False):
                del self.deaths[seat]

    def follow_links(self) -> None:
        """Adds linked deaths until there are no more."""
        table, deaths = self.table, self.deaths
        living = table.night.living if self.at_night else table.living
        escaped: set[tuple[int, Cause]] = set()
        while fresh := [
            (seat, cause)
            for ability in table.abilities()
            for seat, cause in ability.links(deaths, self.at_night)
            if seat in living and cause not in deaths.get(seat, ()) and (seat, cause) not in escaped
            if not (self.at_night and is_protected(table, seat, cause))
        ]:
            for seat, cause in fresh:
                if seat not in deaths and self._escapes(seat, {cause}, linked=True):
                    escaped.add((seat, cause))
                else:
                    deaths.setdefault(seat, set()).add(cause)

    def _escapes(self, seat: int, causes: set[Cause], *, linked: bool) -> bool:
        player = self.table[seat]
        if any(cause.certain for cause in causes):
            return False
        if any(status.undying for status in player.statuses):
            return True
        peril = Peril(causes, self.at_night, linked, self.deaths)
        escape = next((way for ability in player.powers if (way := ability.escape(peril)) is not None), None)
        if escape is None:
            return False
        self.escapes[seat] = escape
        if escape.substitute is not None:
            self.deaths.setdefault(escape.substitute, set()).update(causes)
        return True


def take_effect(table: Table, escapes: dict[int, Escape]) -> None:
    """Runs each escape's `then`, unless its player has left the game meanwhile."""
    for seat, escape in escapes.items():
        if escape.then and table[seat].alive:
            escape.then()
