"""舞者: each night has three players dance, and one whose camp differs from the other two dies."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..causes import CAUSES, POISONED, Cause
from ..clauses import may_die_of, when
from ..effects import Hit
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import Line, _

DANCE = Verb("dance", _("Dance"), _("Which three players dance tonight?"), _("{by} has {to} dance."))
OUT_OF_STEP = Cause("dance", _("the odd one out in the dance"), pierces=True)

DANCING = Status(Until.DAYBREAK)
MASKED = Status(Until.DAYBREAK)  # In tonight's dance he counts as one of the other camp.


class Dancer(Role):
    key = "dancer"
    name = _("Dancer")
    emblem = "舞"
    team = Team.GOD
    rule = _(
        "From night 2 you must pick three players who have not danced before, yourself allowed. If two are of one "
        "camp and one of the other, that one dies. If you dance too, wolves cannot kill any of the three that "
        "night. Poison does not kill you."
    )
    does = (
        _(
            "From night 2, pick three who have not danced. If one is of another side than the other two, that one"
            " dies. Dance too, and wolves cannot kill the three."
        ),
        when(_("Poison does not kill you."), may_die_of(POISONED)),
    )
    tip = _("Two players you trust and one suspect make a safe test.")
    closed = True
    turns = (Turn("dancer", Part.DUSK, DANCE.ask, Shape(picks=3), from_second_night=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(DANCE, self.dance, self.never_named(self.table.living), picks=3, must=True)

    def dance(self, choice: Command) -> None:
        self.table.give(DANCING, *choice.to)
        if self.seat in choice.to:
            self.night.warded |= {(seat, cause) for seat in choice.to for cause in CAUSES.values() if cause.wolf_attack}

    def strikes(self) -> Iterator[Hit]:
        dancers = [self.table[seat] for seat in self.table.having(DANCING)]
        as_wolf = {player.seat: player.is_wolf != (MASKED in player.statuses) for player in dancers}
        camps = list(as_wolf.values())
        return (Hit(seat, OUT_OF_STEP) for seat, camp in as_wolf.items() if camps.count(camp) == 1)

    def survives(self, cause: Cause) -> bool:
        return cause is POISONED

    def marks(self) -> Iterator[tuple[int, Line]]:
        earlier = (act for when, act in self.acts if when < self.table.round or self.night.announced)
        return ((seat, Line(_("Has danced"))) for act in earlier for seat in act.to)
