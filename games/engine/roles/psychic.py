"""通灵师: learns cards, but can be fooled by a copy."""

from ..abilities import Role, Team
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import offer_card_check


class Psychic(Role):
    key = "psychic"
    name = _("Psychic")
    aliases = ("魔镜少女", "通灵")
    emblem = "灵"
    team = Team.GOD
    rule = _(
        "Each night, check one other player and learn their role. A mechanical wolf shows as the role it has learnt."
    )
    turns = (Turn("psychic", Part.FIRST_HALF, _("Whom do you want to check?"), after=("mechanical_wolf",)),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_card_check(self, self.others, fooled=True)
