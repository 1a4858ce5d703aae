"""魔术师: swaps two seats for a night."""

from ..abilities import Comeback, Role, Team
from ..clauses import naming, rule_is, when
from ..house_rules import NO_YES, declare
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import _

SWAP = Verb("swap", _("Swap"), _("Which two seats do you swap?"), _("{by} swaps {to}."))
SWAP_ASKED = _("Which two players do you want to swap?")
SWAPS = _("Each night you may swap two players: whatever is aimed at one lands on the other.")
ONCE_EACH = _("Each can be picked once a game.")
MAY_REPEAT = declare("magician_may_repeat", _("The magician may swap a seat again"), NO_YES)


class Magician(Role):
    key = "magician"
    name = _("Magician")
    emblem = "魔"
    team = Team.GOD
    comeback = Comeback.BY_NIGHT
    rule = _(
        "Each night you may swap two seats: whatever is aimed at one that night lands on the other. Each seat can "
        "be swapped once a game, unless the house rules let you repeat."
    )
    does = (
        SWAPS,
        when(ONCE_EACH, rule_is(MAY_REPEAT, False)),
        naming(_("If the {roles} picks the same two, nothing is swapped."), "trickster", "wolf_sorcerer"),
    )
    house_rules = (MAY_REPEAT,)
    tip = _("Swap a player who matters with one you suspect.")
    turns = (Turn("magician", Part.DUSK, SWAP_ASKED, Shape(picks=2), alone=True),)

    def at_night(self, turn: Turn) -> Offer | None:
        living = self.table.living
        return self.offer(
            SWAP, self.swap, living if self.table.rules[MAY_REPEAT] else self.never_named(living), picks=2
        )

    def swap(self, choice: Command) -> None:
        self.night.swap(*choice.to)
