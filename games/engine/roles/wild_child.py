"""野孩子: wins with his model, for as long as the model lives."""

from ..abilities import Role, Team
from ..causes import Deaths
from ..events import Kind
from ..prompts import Offer
from ..turns import Part, Turn
from ..words import _
from .shared import offer_follow

ORPHANED = Kind("orphaned", _("The model of {seat} is dead: a plain villager from now on."), reveals=True)


class WildChild(Role):
    key = "wild_child"
    name = _("Wild Child")
    aliases = ("野孩",)
    emblem = "野"
    team = Team.VILLAGER
    rule = _(
        "On night 1, choose a model; you win when they do. If your model dies before you, you become a plain "
        "villager. You always read good."
    )
    turns = (Turn("wild_child", Part.DUSK, _("Who is your model?"), first_night_only=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return offer_follow(self)

    def on_deaths(self, deaths: Deaths) -> None:
        if self.player.follows in deaths and self.player.alive and not self.table.rules.wild_child_keeps_side:
            self.player.follows = None
            self.table.tell((self.seat,), ORPHANED, seat=self.seat)
