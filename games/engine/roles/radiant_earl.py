"""流光伯爵: from night 2, keeps one other player safe from everything."""

from ..abilities import Role, Team
from ..prompts import Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import _
from .shared import NOT_TWICE_RUNNING

SHIELD = Verb(
    "shield", _("Shield"), _("Whom do you shield?"), _("{by} shields {to}."), Intent.HELP, own=_("You shielded {to}.")
)
SHIELDED = Status(Until.DAYBREAK, undying=True)


class RadiantEarl(Role):
    key = "radiant_earl"
    name = _("Radiant Earl")
    aliases = ("伯爵", "流光")
    emblem = "光"
    team = Team.GOD
    rule = _(
        "From night 2 you may shield one other player, never the same two nights running. Nothing kills them that "
        "night, and the antidote does them no harm. An eclipse maid who devours you or them dies."
    )
    does = (_("From night 2, shield another player: nothing kills them that night."), NOT_TWICE_RUNNING)
    tip = _("Never say whom you will protect next.")
    closed = True
    turns = (Turn("radiant_earl", Part.FIRST_HALF, SHIELD.ask, from_second_night=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        among = self.not_named_last_night(SHIELD, self.others)
        return self.offer(SHIELD, lambda choice: self.table.give(SHIELDED, choice.target), among)
