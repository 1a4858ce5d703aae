"""石像鬼: a wolf outside the pack who checks cards, and inherits the kill when the pack is gone."""

from .. import events
from ..abilities import Role, Team
from ..clauses import told, unless, when
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import offer_card_check


class Gargoyle(Role):
    key = "gargoyle"
    name = _("Gargoyle")
    aliases = ("石像",)
    emblem = "石"
    team = Team.WOLF
    rule = _(
        "You and the pack do not know each other. Each night, check a player you have not checked before and learn "
        "their role. When the pack is gone, the kill is yours. You cannot self-destruct."
    )
    does = (
        _(
            "You and the pack do not know each other. Each night, learn the role of a player you have not checked"
            " before."
        ),
    )
    tip = when(_("Hint at what you find, so that the other wolves notice."), unless(told(events.JOINED_PACK)))
    # His turn comes after the pack's, because he may have become the pack and then has both to answer.
    turns = (Turn("gargoyle", Part.FIRST_HALF, _("Whom do you want to check?"), after=("pack",)),)
    inherits_pack = True
    self_destructs = False

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_card_check(self, self.never_named(self.others))
