"""猎魔人: hunts at night, at the risk of his own life."""

from ..abilities import Comeback, Role, Team
from ..causes import POISONED, Cause
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _

HUNT = Verb("hunt", _("Hunt"), _("Whom do you hunt? If you are wrong, you die."), _("{by} hunts {to}."), Intent.HARM)
HUNTED = Cause("hunt", _("hunted down"))
MISJUDGED = Cause("failed_hunt", _("hunted an innocent"))


class DemonHunter(Role):
    key = "demon_hunter"
    name = _("Demon Hunter")
    emblem = "狩"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _(
        "From night 2 you may hunt one player each night: a wolf dies; otherwise you do. Poison does not kill you."
    )
    turns = (Turn("demon_hunter", Part.SECOND_HALF, _("If you may hunt tonight, whom?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(HUNT, self.hunt, self.others) if self.table.round >= 2 else None

    def hunt(self, choice: Command) -> None:
        quarry = self.night.aim(choice.target)
        if self.table[quarry].is_wolf:
            self.night.hit(quarry, HUNTED)
        else:
            self.night.hit(self.seat, MISJUDGED)

    def survives(self, cause: Cause) -> bool:
        return cause is POISONED
