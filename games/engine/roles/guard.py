"""守卫: shelters one player a night from wolf attacks."""

from ..abilities import Role, Team
from ..clauses import naming, rule_is, when
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import GUARD, GUARD_AND_ANTIDOTE, NOT_TWICE_RUNNING, offer_guard


class Guard(Role):
    key = "guard"
    name = _("Guard")
    aliases = ("守护", "守护者")
    emblem = "守"
    team = Team.GOD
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
    )
    tip = _("Never say whom you will protect next.")
    teaches = GUARD
    house_rules = (GUARD_AND_ANTIDOTE,)
    turns = (Turn("guard", Part.FIRST_HALF, _("Whom do you want to guard?"), may_wait=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_guard(self)
