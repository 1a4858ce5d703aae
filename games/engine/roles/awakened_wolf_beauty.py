"""觉醒狼美人: once a game, the player she has bewitched dies in her place, by night or by day."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ..abilities import Role, Team
from ..causes import Escape, Peril
from ..events import Kind
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..words import Line, _
from .enchantress import BEWITCH

STANDS_IN = Status(Until.DUSK, _("Stands in"))
DIES_INSTEAD = Kind("dies_instead", _("{seat} dies in the place of {by}."), reveals=True)


@dataclass(eq=False)
class AwakenedWolfBeauty(Role):
    key = "awakened_wolf_beauty"
    name = _("Awakened Wolf Beauty")
    aliases = ("觉美",)
    emblem = "魅"
    team = Team.PACK
    rule = _(
        "You hunt with the pack, then may bewitch another player, but not two nights running. If you would die "
        "that night or the next day, they die instead, and you lose this ability. You cannot self-destruct or be "
        "the pack's victim."
    )
    does = (
        _(
            "You may pick a stand-in, but not two nights running. Once, if you would die that night or the next "
            "day, they die instead."
        ),
    )
    tip = _("While you have the power, use it when you expect to be in danger.")
    closed = True
    turns = (
        Turn(
            "awakened_wolf_beauty",
            Part.FIRST_HALF,
            _("If you may bewitch tonight, who dies in your place?"),
            after=("pack",),
        ),
    )
    self_destructs = False
    may_be_prey = False

    spent: bool = False

    def at_night(self, turn: Turn) -> Offer | None:
        if self.spent or self.uses(BEWITCH, self.table.round - 1):
            return None
        return self.offer(
            BEWITCH, self.bewitch, self.others, ask=Line(_("Who dies in your place, tonight or tomorrow?"))
        )

    def bewitch(self, choice: Command) -> None:
        self.table.give(STANDS_IN, choice.target)

    def escape(self, peril: Peril) -> Escape | None:
        for seat in self.table.having(STANDS_IN):
            if self.table[seat].alive and seat not in peril.dying:
                return Escape(partial(self._trade_places, seat, in_public=not peril.at_night), substitute=seat)
        return None

    def _trade_places(self, seat: int, *, in_public: bool) -> None:
        self.spent = True
        self.table.lift(STANDS_IN)
        if in_public:
            self.table.show_card(self.seat)
            self.table.announce(DIES_INSTEAD, by=self.seat, seat=seat)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.spent:
            yield self.seat, Line(_("Used up"))
