"""预言家: learns each night whether one player reads wolf."""

from ..abilities import Role, Team
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import CHECK, offer_reading


class Seer(Role):
    key = "seer"
    name = _("Seer")
    aliases = ("先知",)
    emblem = "预"
    team = Team.GOD
    rule = _("Each night, check one other player and learn whether they are good or a wolf.")
    teaches = CHECK
    turns = (Turn("seer", Part.FIRST_HALF, _("Whom do you want to check?"), may_wait=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_reading(self)
