"""狼鸦之爪: sleeps until the wolves are few, then has one kill that nothing stops."""

from ..abilities import Role, Team
from ..causes import Cause
from ..clauses import has_left, told, unless, when
from ..events import JOINED_PACK
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

CLAW = Verb("claw", _("Claw"), _("Whom do you claw?"), _("{by} claws {to}."), Intent.HARM)
CLAWED = Cause("claw", _("clawed"), pierces=True)


class RavenClaw(Role):
    key = "raven_claw"
    name = _("Raven Claw")
    aliases = ("狼鸦",)
    emblem = "爪"
    team = Team.WOLF
    rule = _(
        "The pack knows you, but you are outside it until at most two wolves live. Then you join it and have one "
        "claw, which kills whatever protects its target. You never self-destruct."
    )
    does = (
        when(_("The pack knows you. You join it once at most two wolves live."), unless(told(JOINED_PACK))),
        _("In the pack you have one claw: a night kill that nothing stops."),
    )
    tip = when(_("Save the claw for a player who is being protected."), has_left(CLAW))
    turns = (Turn("raven_claw", Part.SECOND_HALF, _("If you have your claw, do you use it? On whom?")),)
    known_to_pack = True
    self_destructs = False

    def at_dusk(self) -> None:
        if self.player.alive and len(self.table.wolves) <= 2:
            self.table.join_pack(self.seat)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CLAW, self.claw, self.others) if self.player.in_pack and not self.acts else None

    def claw(self, choice: Command) -> None:
        self.night.hit(self.night.aim(choice.target), CLAWED)
