"""What a role is made of: the facts on its card, its memory, and hooks that default to nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, ClassVar

from .causes import Cause, Deaths
from .prompts import Command, Effect, Offer, Prompt, Then
from .turns import Turn, Window
from .verbs import Verb
from .words import Line, _

if TYPE_CHECKING:
    from .effects import Hit, Night
    from .table import Player, Table


class Team(Enum):
    GOD = "god"
    VILLAGER = "villager"
    PACK = "pack"
    WOLF = "wolf"  # A wolf outside the pack.
    LONER = "loner"

    @property
    def is_wolf(self) -> bool:
        return self is Team.PACK or self is Team.WOLF

    @property
    def is_good(self) -> bool:
        return self is Team.GOD or self is Team.VILLAGER


TEAM_NAMES = {
    Team.GOD: _("Good camp, god"),
    Team.VILLAGER: _("Good camp, villager"),
    Team.PACK: _("Wolf camp, in the pack"),
    Team.WOLF: _("Wolf camp, outside the pack"),
    Team.LONER: _("Third party, alone"),
}


@dataclass(eq=False)
class Ability:
    """Something a seat can do. A role is one; a gift is another, held beside the card."""

    turns: ClassVar[tuple[Turn, ...]] = ()

    table: Table = field(repr=False)
    seat: int
    acts: list[tuple[int, Command]] = field(default_factory=list, init=False)  # Each with its round.

    # Hooks asked only while the ability works.

    def on_wake(self, turn: Turn) -> None:
        """One of its turns begins: tell the player what he is entitled to."""

    def at_night(self, turn: Turn) -> Offer | None:
        return None

    def by_day(self, window: Window) -> Offer | None:
        return None

    def survives(self, cause: Cause) -> bool:
        """Whether its own protection stops this cause tonight. Must not change anything."""
        return False

    def substitute(self) -> int | None:
        """Who dies in this player's place tonight."""
        return None

    def delays_dawn(self) -> bool:
        """Whether the debate comes before the night's deaths are announced."""
        return False

    def may_take_along(self) -> tuple[int, ...]:
        """Whom a self-destruct may name."""
        return ()

    def on_self_destruct(self, choice: Command) -> None: ...

    def outlasts_exile(self) -> bool:
        """Called when exiled. True keeps the player at the table."""
        return False

    # Hooks asked of the dead and the powerless too, since what was already done stands.

    def at_dusk(self) -> None: ...

    def strikes(self) -> Iterable[Hit]:
        """Hits that follow from what others did tonight. Must not change anything."""
        return ()

    def links(self, deaths: Deaths, at_night: bool) -> Iterable[tuple[int, Cause]]:
        """Who else dies of these deaths. Must not change anything."""
        return ()

    def at_daybreak(self) -> None: ...

    def on_announcement(self) -> None:
        """The night's outcome is final."""

    def on_deaths(self, deaths: Deaths) -> None:
        """These players have just left."""

    def after_dawn(self) -> None:
        """The night's deaths are settled. Deaths queued here are day deaths."""

    def before_debate(self) -> None: ...

    def marks(self) -> Iterable[tuple[int, Line]]:
        """Lasting notes on seats, for the judge's ring."""
        return ()

    # Helpers.

    @property
    def player(self) -> Player:
        return self.table[self.seat]

    @property
    def night(self) -> Night:
        return self.table.night

    @property
    def others(self) -> tuple[int, ...]:
        return self.table.living_but(self.seat)

    def has_used(self, verb: Verb) -> bool:
        return any(act.verb == verb.key for _round, act in self.acts)

    def never_named(self, seats: Iterable[int]) -> tuple[int, ...]:
        named = {seat for _round, act in self.acts for seat in act.to}
        return tuple(seat for seat in seats if seat not in named)

    def not_named_last_night(self, verb: Verb, seats: Iterable[int]) -> tuple[int, ...]:
        last = self.table.round - 1
        named = [seat for when, act in self.acts if when == last and act.verb == verb.key for seat in act.to]
        return tuple(seat for seat in seats if seat not in named)

    def offer(
        self,
        verb: Verb,
        do: Effect,
        among: Iterable[int] | None = None,
        *,
        picks: int | tuple[int, int] = 1,
        options: tuple[str, ...] = (),
        barred: tuple[str, ...] = (),
        must: bool = False,
        ask: Line | None = None,
        default: Command | None = None,
        secretly: bool = False,
    ) -> Offer | None:
        """A question for this seat, or none if too few can be named. Without `among` it names nobody."""
        candidates = () if among is None else tuple(among)
        fewest, most = (0, 0) if among is None else (picks, picks) if isinstance(picks, int) else picks
        if among is not None and len(candidates) < max(fewest, 1):
            return None

        def remember_and_do(choice: Command) -> Then | None:
            self.acts.append((self.table.round, choice))
            return do(choice)

        prompt = Prompt(self.seat, verb, ask or Line(verb.ask), candidates, fewest, most, options, barred, not must)
        return Offer(prompt, remember_and_do, default, secretly)


class Role(Ability):
    do_not_call_in_templates = True  # Pages are given these classes for the facts on their cards.

    key: ClassVar[str]
    name: ClassVar[str]
    emblem: ClassVar[str]  # One character, the same in every language.
    team: ClassVar[Team]
    rule: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()  # Other names that players use for it, which a search should find.

    pauses: ClassVar[tuple[Window, ...]] = ()  # Held on its board, whoever has the card.

    # The board.
    repeats: ClassVar[bool] = False
    needs: ClassVar[str] = ""  # A card that it comes with.
    spare_cards: ClassVar[int] = 0
    opens_by_day: ClassVar[bool] = False
    hides_shots: ClassVar[bool] = False

    # Wolves.
    self_destructs: ClassVar[bool] = True  # Once in the pack.
    may_be_prey: ClassVar[bool] = True
    knows_pack: ClassVar[bool] = False
    known_to_pack: ClassVar[bool] = False
    inherits_pack: ClassVar[bool] = False

    # Victory.
    triumph: ClassVar[str] = ""  # How it wins alone, if it can.
    triumph_rank: ClassVar[int] = 0  # The lowest wins when several could.
    must_be_out: ClassVar[bool] = False  # Neither camp has won while it lives.
    steals_victory: ClassVar[bool] = False

    @classmethod
    def herald(cls, table: Table) -> None:
        """Each morning on its board, whoever has the card."""

    @classmethod
    def for_pack(cls, table: Table, holder: Ability | None) -> Offer | None:
        """The pack's question in its turn marked `by_pack`. It may be put though no `holder` can act."""
        return None

    def reads_wolf(self) -> bool:
        return self.team.is_wolf

    def disguise(self) -> str:
        """The card that a check able to be fooled sees."""
        return self.key

    def has_won(self) -> bool:
        return False
