"""The moments at which the flow consults an ability. Every hook does nothing unless a role overrides it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .causes import Cause, Deaths, Escape, Peril
from .prompts import Command, Offer
from .turns import Turn, Window
from .words import Line

if TYPE_CHECKING:
    from .effects import Hit
    from .flow.victory import Verdict


class Hooks:
    """Everything that the flow may ask of an `Ability`. A hook marked pure may be asked often and changes nothing."""

    # These are asked only while the ability works.

    def on_wake(self, turn: Turn) -> None:
        """One of its turns begins, so it may tell the player what he is entitled to know."""

    def at_night(self, turn: Turn) -> Offer | None:
        """Its question in one of its turns. With None the player gets a decoy."""
        return None

    def by_day(self, window: Window) -> Offer | None:
        """Its interrupt during a speech, or its question in a pause."""
        return None

    def survives(self, cause: Cause) -> bool:
        """Whether its own protection stops this cause tonight. Pure."""
        return False

    def escape(self, peril: Peril) -> Escape | None:
        """The player is about to die, by night or by day. An `Escape` delays that death or passes it to another.

        Pure: whatever should change belongs in the escape's `then`. By default it asks `substitute`.
        """
        other = self.substitute() if peril.at_night and not peril.linked else None
        return None if other is None else Escape(substitute=other)

    def substitute(self) -> int | None:
        """Who dies in this player's place tonight, unless the death comes by a link. Pure."""
        return None

    def delays_dawn(self) -> bool:
        """Whether the debate comes before the night's deaths are announced."""
        return False

    def advice(self) -> Iterable[Line]:
        """What the player should know just now, shown on his card. It must follow from what he has been told."""
        return ()

    def may_take_along(self) -> tuple[int, ...]:
        """Whom his self-destruct may name."""
        return ()

    def on_self_destruct(self, choice: Command) -> None:
        """He has just self-destructed, and has not left yet."""

    # These are asked of the dead and the powerless too, since their earlier acts still have effects.

    def at_dusk(self) -> None:
        """A night begins. This runs before a lone wolf inherits an empty pack."""

    def strikes(self) -> Iterable[Hit]:
        """Hits that follow from all that was done tonight. Pure."""
        return ()

    def links(self, deaths: Deaths, at_night: bool) -> Iterable[tuple[int, Cause]]:
        """Who else dies of these deaths. Pure."""
        return ()

    def at_daybreak(self) -> None:
        """The night has been resolved, but not yet announced."""

    def on_announcement(self) -> None:
        """The night's outcome is final, and its dead are about to leave."""

    def on_deaths(self, deaths: Deaths) -> None:
        """These players have just left. Victory has not been checked yet."""

    def after_dawn(self) -> None:
        """The night's deaths are settled. Deaths queued here are deaths by day."""

    def before_debate(self) -> None:
        """The day's speeches are about to begin."""

    def on_ballots(self, ballots: Mapping[int, int]) -> None:
        """A vote for sheriff or for an exile has been counted, and no revote follows it. Abstainers are left out."""

    def exiled_instead(self, seat: int) -> int | None:
        """Who is exiled in place of this seat, which the vote has chosen. Pure."""
        return None

    def marks(self) -> Iterable[tuple[int, Line]]:
        """Lasting notes on seats, for the judge's ring. Pure."""
        return ()

    # These affect who wins. They too are asked of the dead and the powerless, and are pure.

    def allegiances(self) -> Mapping[int, str]:
        """Maps each seat that this role has moved to a third party, such as the lovers, to that party's key."""
        return {}

    def ending(self) -> Verdict | None:
        """The victory of a third party that this role made. It ranks below a loner's and above either camp's."""
        return None

    def holds_off_camps(self) -> bool:
        """Whether neither the good nor the wolves can win yet."""
        return False
