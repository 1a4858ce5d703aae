"""恶夜骑士: cannot die at night, and once strikes back at a seer or witch."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import POISONED, Cause
from ..clauses import Reader, may_die_of, naming, on_board, when
from ..effects import Hit
from ..words import Line, _

STRUCK_BACK = Cause("struck_back", _("struck back by the evil knight"))


def _may_strike_back(reader: Reader) -> bool:
    return on_board("seer", "awakened_seer")(reader) or may_die_of(POISONED)(reader)


@dataclass(eq=False)
class EvilKnight(Role):
    key = "evil_knight"
    name = _("Evil Knight")
    aliases = ("恶灵骑士", "恶灵")
    emblem = "恶"
    team = Team.PACK
    rule = _(
        "You hunt with the pack and do not die at night. Once a game, a seer who checks you or a witch who poisons "
        "you dies. You cannot self-destruct or be the pack's victim."
    )
    does = (
        _("You never die at night."),
        naming(_("The {roles} dies of checking you."), "seer", "awakened_seer"),
        when(_("Whoever poisons you dies."), may_die_of(POISONED)),
        when(_("You strike back only once."), _may_strike_back),
    )
    tip = _("Only the day can put you out, so dare to draw attention.")
    self_destructs = False
    may_be_prey = False

    spent: bool = False

    def survives(self, cause: Cause) -> bool:
        return True

    def strikes(self) -> list[Hit]:
        if self.spent or self.player.powerless:
            return []
        checks = [(check.with_gift, check.by) for check in self.night.readings if check.seat == self.seat]
        poisons = [
            (hit.with_gift, hit.by)
            for hit in self.night.landed
            if (hit.seat, hit.cause) == (self.seat, POISONED) and hit.by
        ]
        # Of several casters he strikes one who used a card before one who used a gift, then the first in waking order.
        # So the order of the taps does not matter.
        casters = sorted(checks or poisons, key=lambda cast: (cast[0], self._waking_place(cast[1])))
        return [Hit(seat, STRUCK_BACK) for _with_gift, seat in casters[:1]]

    def _waking_place(self, seat: int) -> int:
        board, card = self.table.board, type(self.table[seat].role)
        return board.index(card) if card in board else len(board)

    def on_announcement(self) -> None:
        self.spent |= bool(self.strikes())

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.spent:
            yield self.seat, Line(_("Used up"))
