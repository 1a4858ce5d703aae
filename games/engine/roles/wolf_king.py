"""狼王: a pack wolf with the hunter's shot."""

from ..abilities import Role, Team
from ..prompts import Offer
from ..table import Table
from ..turns import Window
from ..words import _
from .shared import DUELLED, SHOT_RULES, might_shoot, offer_shot


class WolfKing(Role):
    key = "wolf_king"
    name = _("Wolf King")
    aliases = ("黑狼王", "狼枪")
    emblem = "王"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. When you die you may shoot one player, but not after poison, a dream, a "
        "self-destruct or a duel, nor as the last wolf."
    )
    meets_rules = SHOT_RULES
    hides_shots = True

    @classmethod
    def might_act_on_dying(cls, table: Table, seat: int) -> bool:
        return might_shoot(cls, table, seat) and DUELLED not in table[seat].causes

    def by_day(self, window: Window) -> Offer | None:
        return None if DUELLED in self.player.causes else offer_shot(self, window)
