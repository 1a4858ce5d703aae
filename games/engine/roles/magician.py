"""魔术师: swaps two seats for a night."""

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import _

SWAP = Verb("swap", _("Swap"), _("Which two seats do you swap?"), _("{by} swaps {to}."))


class Magician(Role):
    key = "magician"
    name = _("Magician")
    emblem = "魔"
    team = Team.GOD
    rule = _(
        "Each night you may swap two seats: whatever is aimed at one that night lands on the other. Each seat can "
        "be swapped once a game."
    )
    does = (
        _(
            "Each night you may swap two players: whatever is aimed at one lands on the other. Each can be "
            "swapped once a game."
        ),
    )
    tip = _("Swap a player who matters with one you suspect.")
    turns = (Turn("magician", Part.DUSK, _("Which two players do you want to swap?"), Shape(picks=2), alone=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(SWAP, self.swap, self.never_named(self.table.living), picks=2)

    def swap(self, choice: Command) -> None:
        first, second = choice.to
        self.night.swapped = {first: second, second: first}
