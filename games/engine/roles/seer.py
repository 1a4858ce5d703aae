"""预言家: learns each night whether one player reads wolf."""

from ..abilities import Comeback, Role, Team
from ..clauses import naming
from ..prompts import Offer
from ..turns import LeagueCall, Part, Turn
from ..words import _
from .shared import CHECK, as_puppet, offer_reading


class Seer(Role):
    key = "seer"
    name = _("Seer")
    aliases = ("先知",)
    emblem = "预"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _("Each night, check one other player and learn whether they are good or a wolf.")
    does = (
        _("Each night, check one player, and learn whether they are good or a wolf."),
        naming(_("You may really be the {roles}, and be shown wrong answers."), "lantern_seer", "drunk_seer"),
        as_puppet(_("A puppet is shown the opposite.")),
    )
    tip = _("On your turn, tell everyone whom you checked and what you saw.")
    teaches = CHECK
    turns = (
        Turn("seer", Part.FIRST_HALF, _("Whom do you want to check?"), may_wait=True, league=LeagueCall.AFTER_POTIONS),
    )

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_reading(self)
