"""蛊惑师: another player dies in her place."""

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .shared import NOT_TWICE_RUNNING

BEWITCH = Verb("bewitch", _("Bewitch"), _("Who dies in your place tonight?"), _("{by} bewitches {to}."), Intent.HARM)
BEWITCHED = Status(Until.DUSK)


class Enchantress(Role):
    key = "enchantress"
    name = _("Enchantress")
    emblem = "蛊"
    team = Team.GOD
    rule = _(
        "Each night, bewitch one other player, never the same two nights running. If you would die that night, they "
        "die in your place."
    )
    does = (
        _("Each night, pick another player. If you would die that night, they die instead."),
        NOT_TWICE_RUNNING,
    )
    tip = _("Pick the player you suspect most.")
    turns = (Turn("enchantress", Part.FIRST_HALF, _("Whom do you want to bewitch?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(BEWITCH, self.bewitch, self.not_named_last_night(BEWITCH, self.others))

    def bewitch(self, choice: Command) -> None:
        self.table.give(BEWITCHED, self.night.aim(choice.target))

    def substitute(self) -> int | None:
        return next(iter(self.table.having(BEWITCHED)), None)
