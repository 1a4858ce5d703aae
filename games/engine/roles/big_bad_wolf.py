"""大野狼: kills a second player each night, until a wolf has died."""

from dataclasses import dataclass

from .. import events
from ..abilities import Role, Team
from ..causes import Deaths
from ..clauses import all_in, has_teammates, when
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import offer_maul
from .wild_child import WildChild


@dataclass(eq=False)
class BigBadWolf(Role):
    key = "big_bad_wolf"
    name = _("Big Bad Wolf")
    aliases = ("大灰狼",)
    emblem = "大"
    team = Team.PACK
    rule = _(
        "You hunt with the pack, then may kill one more player by yourself. You lose the extra kill once any wolf "
        "has died."
    )
    does = (_("Until any wolf is out, you may also kill one more player by yourself."),)
    tip = when(_("Keep every wolf alive for as long as you can."), has_teammates, all_in(events.PACK_MET))
    turns = (Turn("big_bad_wolf", Part.FIRST_HALF, _("Do you kill one more player? Whom?"), after=("pack",)),)

    cowed: bool = False

    def at_night(self, turn: Turn) -> Offer | None:
        table = self.table
        # A thief who takes this card on night 1 has missed `on_deaths` for the opening day, so check that day too.
        if self.cowed or any(table[seat].is_wolf for seat in table.left_in[0]):
            return None
        return offer_maul(self)

    def on_deaths(self, deaths: Deaths) -> None:
        for dead in map(self.table.__getitem__, deaths):
            is_cub = isinstance(dead.role, WildChild) and dead.follows is not None and self.table[dead.follows].is_wolf
            self.cowed |= dead.is_wolf or is_cub
