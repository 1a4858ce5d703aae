"""通灵师: learns cards, but can be fooled by a copy."""

from ..abilities import Ability, Comeback, Role, Team
from ..clauses import naming, rule_is, when
from ..house_rules import YES_NO, declare
from ..prompts import Offer
from ..turns import LeagueCall, Part, Turn
from ..words import _
from .shared import CHECK, offer_card_check

MAY_REPEAT = declare("psychic_may_repeat", _("The psychic may check a seat twice"), YES_NO)


def offer_psychic_check(ability: Ability) -> Offer | None:
    among = ability.others if ability.table.rules[MAY_REPEAT] else ability.never_named(ability.others, CHECK)
    return offer_card_check(ability, among, fooled=True)


NOBODY_TWICE = _("Nobody can be checked twice.")


class Psychic(Role):
    key = "psychic"
    name = _("Psychic")
    aliases = ("魔镜少女", "通灵")
    emblem = "灵"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _(
        "Each night, check one other player and learn their role. A mechanical wolf shows as the role it has learnt."
    )
    does = (
        _("Each night, check a player and learn their role."),
        when(NOBODY_TWICE, rule_is(MAY_REPEAT, False)),
        naming(_("The {roles} can show as another role."), "mechanical_wolf", "treasure_master"),
    )
    tip = _("On your turn, tell everyone whom you checked and what you saw.")
    teaches = CHECK
    house_rules = (MAY_REPEAT,)
    turns = (
        Turn(
            "psychic",
            Part.FIRST_HALF,
            _("Whom do you want to check?"),
            after=("mechanical_wolf",),
            league=LeagueCall.AFTER_POTIONS,
        ),
    )

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_psychic_check(self)
