"""锈剑骑士: the wolf on his left dies a day after wolves kill him."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import Cause
from ..events import Kind, seat_is_a_wolf
from ..table import LEFT
from ..words import Line, _
from .shared import attacked

RUST = Cause("rust", _("died of the rusty sword"), pierces=True)
RUSTED = Kind("rusted", _("{seat} dies of an old wound."), reveals=True, proves=seat_is_a_wolf)


@dataclass(eq=False)
class RustyKnight(Role):
    key = "rusty_knight"
    name = _("Rusty Knight")
    emblem = "锈"
    team = Team.GOD
    rule = _(
        "If wolves kill you, the nearest wolf on your left dies a day later, just after that dawn. Nothing prevents it."
    )
    does = (_("If wolves kill you, the nearest wolf on your left dies a day later. Nothing prevents it."),)
    tip = _("Speak like somebody whom the wolves must kill.")

    wounded: int | None = None
    due: int = 0

    def on_announcement(self) -> None:
        table = self.table
        if attacked(self.night.deaths.get(self.seat, ())) and not self.player.powerless:
            wolves = (seat for seat in self.night.survivors if table[seat].is_wolf)
            self.wounded, self.due = next(iter(table.round_from(self.seat, LEFT, wolves)), None), table.round + 1

    def after_dawn(self) -> None:
        if self.wounded and self.due == self.table.round and self.table[self.wounded].alive:
            self.table.announce(RUSTED, seat=self.wounded)
            self.table.doom(self.wounded, RUST)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.wounded and self.table[self.wounded].alive and self.table.round <= self.due:
            yield self.wounded, Line(_("Rust wound"))
