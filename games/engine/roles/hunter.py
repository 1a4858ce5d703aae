"""猎人: may shoot on dying."""

from ..abilities import Role, Team
from ..prompts import Offer
from ..table import Table
from ..turns import Window
from ..words import _
from .shared import DUELLED, SHOOT, SHOT_RULES, known_on_first_night, might_shoot, offer_shot


class Hunter(Role):
    key = "hunter"
    name = _("Hunter")
    aliases = ("猎枪",)
    emblem = "猎"
    team = Team.GOD
    rule = _(
        "When you die you may show your card and shoot one player. You cannot if poison, a dream or a charm killed you."
    )
    teaches = SHOOT
    meets_rules = SHOT_RULES
    turns = (known_on_first_night("hunter"),)

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        # Whoever falls in a duel is a wolf or the knight.
        return might_shoot(cls, table, seat) and DUELLED not in table[seat].causes

    def by_day(self, window: Window) -> Offer | None:
        return offer_shot(self, window)
