"""纯白之女: learns cards, and from night 2 kills the wolves she finds."""

from ..abilities import Comeback, Role, Team
from ..clauses import naming
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import offer_card_check


class PureWhite(Role):
    key = "pure_white"
    name = _("Pure White")
    aliases = ("纯白",)
    emblem = "纯"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _("Each night, check one other player and learn their role. From night 2, a wolf whom you check dies.")
    does = (
        _("Each night, check a player and learn their role."),
        _("From night 2, a wolf you check dies."),
        naming(_("So do you, if the {roles} checks you."), "wolf_witch"),
    )
    tip = _("From night 2, check whoever you suspect most.")
    teaches = None
    turns = (Turn("pure_white", Part.FIRST_HALF, _("Whom do you want to check?"), may_wait=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_card_check(self, self.others, slays=lambda role: role.player.is_wolf)
