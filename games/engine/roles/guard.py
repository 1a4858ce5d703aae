"""守卫: shelters one player a night from wolf attacks."""

from ..abilities import Comeback, Role, Team
from ..clauses import naming, rule_is, when
from ..prompts import Offer
from ..turns import LeagueCall, Part, Turn
from ..words import _
from .shared import GUARD, GUARD_AND_ANTIDOTE, NOT_TWICE_RUNNING, as_puppet, offer_guard


class Guard(Role):
    key = "guard"
    name = _("Guard")
    aliases = ("守护", "守护者")
    emblem = "守"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _(
        "Each night, guard one player, yourself allowed, against wolf attacks. Never the same player two nights "
        "running."
    )
    does = (
        _("Each night, protect one player from the wolves, or yourself."),
        NOT_TWICE_RUNNING,
        when(
            naming(_("If the {roles} saves them too, they die."), "witch", "awakened_witch", "alchemist"),
            rule_is(GUARD_AND_ANTIDOTE),
        ),
        as_puppet(_("A puppet protects nobody.")),
    )
    tip = _("Never say whom you will protect next.")
    teaches = GUARD
    house_rules = (GUARD_AND_ANTIDOTE,)
    turns = (
        Turn("guard", Part.FIRST_HALF, _("Whom do you want to guard?"), may_wait=True, league=LeagueCall.BEFORE_PACK),
    )

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_guard(self)
