"""白猫: outlives his first death until the next exile vote is over."""

from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import Cause, Escape, Peril
from ..events import Kind
from ..statuses import Status, Until
from ..words import _
from .shared import known_on_first_night

TIME_UP = Cause("reprieve_over", _("the white cat's reprieve ran out"), certain=True)
REPRIEVED = Status(Until.VOTED, _("Leaves after the next vote"), kills=TIME_UP, undying=True, unexilable=True)
STAYS = Kind("reprieved", _("{seat} stays until the next exile vote is over, and cannot be voted for."), reveals=True)


@dataclass(eq=False)
class WhiteCat(Role):
    key = "white_cat"
    name = _("White Cat")
    emblem = "猫"
    team = Team.GOD
    rule = _(
        "The first time you would die, of any cause, you show your card and stay. Nothing then kills you and "
        "nobody can vote for you, but you leave once the next exile vote is over."
    )
    does = (
        _(
            "The first time you would go out, you show your card and stay, safe from everything, until the next "
            "vote is over."
        ),
    )
    tip = _("Once your card is shown, all know you are good. Lead the vote.")
    closed = True
    turns = (known_on_first_night("white_cat"),)

    spent: bool = False

    def escape(self, peril: Peril) -> Escape | None:
        return None if self.spent else Escape(self._stay)

    def _stay(self) -> None:
        self.spent = True
        self.table.show_card(self.seat)
        self.table.announce(STAYS, seat=self.seat)
        self.table.give(REPRIEVED, self.seat)
