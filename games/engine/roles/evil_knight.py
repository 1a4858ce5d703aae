"""恶夜骑士: cannot die at night, and once strikes back at a seer or witch."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import POISONED, Cause
from ..effects import Hit
from ..words import Line, _

STRUCK_BACK = Cause("struck_back", _("struck back by the evil knight"))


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
    self_destructs = False
    may_be_prey = False

    spent: bool = False

    def survives(self, cause: Cause) -> bool:
        return True

    def strikes(self) -> list[Hit]:
        if self.spent or self.player.powerless:
            return []
        seers = [seer for seer, seen in self.night.readings if seen == self.seat]
        witches = [hit.by for hit in self.night.hits if hit.seat == self.seat and hit.cause is POISONED and hit.by]
        # A card comes before a gift, so that the order of the taps decides nothing.
        casters = sorted(seers or witches, key=lambda seat: bool(self.table[seat].gifts))
        return [Hit(seat, STRUCK_BACK) for seat in casters[:1]]

    def on_announcement(self) -> None:
        self.spent |= bool(self.strikes())

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.spent:
            yield self.seat, Line(_("Used up"))
