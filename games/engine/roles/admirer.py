"""暗恋者: wins with the player she follows."""

from ..abilities import Comeback, Role, Team
from ..clauses import picks_are_in, when
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import FOLLOW, READS_GOOD, offer_follow


class Admirer(Role):
    key = "admirer"
    name = _("Admirer")
    aliases = ("混血儿", "混子")
    emblem = "恋"
    team = Team.VILLAGER
    comeback = Comeback.NONE
    rule = _(
        "On night 1, choose a player to admire; you win when they do. You do not learn their side. You always read "
        "good and count as a villager."
    )
    does = (
        _("On night 1, choose a player to admire. You are not told their side, and you count as a villager."),
        READS_GOOD,
    )
    wins = (_("You win if the player you admire wins."),)
    tip = when(_("Listen to the one you admire, and work out their side."), picks_are_in(FOLLOW))
    turns = (Turn("admirer", Part.DUSK, _("Whom do you secretly admire?"), first_night_only=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_follow(self)
