"""狼巫: a pack wolf who learns cards, and whose check kills the pure white from night 2."""

from ..abilities import Role, Team
from ..clauses import has_teammates, naming, when
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .pure_white import PureWhite
from .shared import offer_card_check


class WolfWitch(Role):
    key = "wolf_witch"
    name = _("Wolf Witch")
    emblem = "邪"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. Each night, check a player outside it and learn their role. From night 2, Pure "
        "White dies if you check her."
    )
    does = (
        _("Each night, also learn the role of a player outside your team."),
        naming(_("From night 2, that kills the {roles}."), "pure_white"),
    )
    tip = when(_("Tell your team by your pick whom to kill next."), has_teammates)
    turns = (Turn("wolf_witch", Part.SECOND_HALF, _("Whom do you want to check?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        outsiders = self.table.living_but(*self.table.pack)
        return offer_card_check(self, outsiders, slays=lambda role: isinstance(role, PureWhite))
