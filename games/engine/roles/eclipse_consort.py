"""蚀时狼妃: seals a seat, which turns good players' spells back on them."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import POISONED
from ..clauses import may_die_of, when
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Verb
from ..words import Line, _
from .shared import NOT_TWICE_RUNNING

SEAL = Verb("seal", _("Seal"), _("Which seat do you seal?"), _("{by} seals {to}."))


@dataclass(eq=False)
class EclipseConsort(Role):
    key = "eclipse_consort"
    name = _("Eclipse Consort")
    aliases = ("狼妃",)
    emblem = "蚀"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. At dusk you may seal a seat, never the same two nights running: a good player's "
        "check, poison or guard on it lands on its caster. Once that happens you cannot seal again."
    )
    does = (
        _("You may seal a player each night: a check or protection on them lands on its user, once."),
        when(_("So does poison."), may_die_of(POISONED)),
        NOT_TWICE_RUNNING,
    )
    tip = _("While your seal lasts, put it on whoever the good side most wants to test.")
    turns = (Turn("eclipse_consort", Part.DUSK, _("Which player do you want to seal?")),)

    spent: bool = False

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.spent else self.offer(SEAL, self.seal, self.not_named_last_night(SEAL, self.table.living))

    def seal(self, choice: Command) -> None:
        self.night.mirror = self.night.aim(choice.target)

    def at_daybreak(self) -> None:
        self.spent |= self.night.reflected

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.spent:
            yield self.seat, Line(_("Used up"))
