"""狼犬: chooses on night 1 to be a wolf or a villager."""

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..words import _
from .shared import TAKE
from .villager import Villager
from .werewolf import Werewolf


class WolfHound(Role):
    key = "wolf_hound"
    name = _("Wolf Hound")
    emblem = "犬"
    team = Team.VILLAGER
    rule = _("On night 1, choose to be a werewolf or a villager. That is your role from then on.")
    wins = (_("You win with the side that you choose on night 1."),)
    tip = _("Look at this card again once you have chosen.")
    turns = (
        Turn(
            "wolf_hound",
            Part.DUSK,
            _("Will you be a wolf or a villager?"),
            Shape(picks=0, options=2),
            first_night_only=True,
            alone=True,
            changes_card=True,
        ),
    )

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(TAKE, self.take, options=(Werewolf.key, Villager.key), must=True)

    def take(self, choice: Command) -> None:
        self.table.change_card(self.seat, Werewolf if choice.option == Werewolf.key else Villager)
