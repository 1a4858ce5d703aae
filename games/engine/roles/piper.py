"""吹笛者: wins alone once everyone else alive is enchanted."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import Line, _

ENCHANT = Verb("enchant", _("Enchant"), _("Whom do you enchant?"), _("{by} enchants {to}."))
ENCHANTED = Kind("enchanted", _("Enchanted by the piper: {seats}."), reveals=True)

PIPE_TURN = Turn("piper", Part.SECOND_HALF, _("Which two players do you enchant?"), Shape(picks=2))
ENCHANTED_TURN = Turn(
    "enchanted", Part.SECOND_HALF, _("Look at each other."), None, _("The enchanted"), after=("piper",), touch=True
)


@dataclass(eq=False)
class Piper(Role):
    key = "piper"
    name = _("Piper")
    aliases = ("吹笛人", "魔笛手")
    emblem = "笛"
    team = Team.LONER
    rule = _(
        "Each night, enchant two more players. You win alone if you live and every other living player is enchanted."
    )
    does = (_("Each night, enchant two more players. The enchanted learn who else is enchanted."),)
    wins = (_("Stay alive until every other living player is enchanted."),)
    tip = _("Keep both sides level, so that the game lasts.")
    turns = (PIPE_TURN, ENCHANTED_TURN)
    triumph = _("Everyone alive follows the pipe.")
    triumph_rank = 2
    must_be_out = True

    enchanted: frozenset[int] = frozenset()

    def at_night(self, turn: Turn) -> Offer | None:
        left = [seat for seat in self.others if seat not in self.enchanted]
        return self.offer(ENCHANT, self.enchant, left, picks=min(2, len(left)))

    def enchant(self, choice: Command) -> None:
        self.enchanted |= set(map(self.night.aim, choice.to)) - {self.seat}

    def on_wake(self, turn: Turn) -> None:
        if turn is ENCHANTED_TURN and self.acts and self.acts[-1][0] == self.table.round:
            listeners = tuple(seat for seat in self.others if seat in self.enchanted)
            self.table.tell(listeners, ENCHANTED, seats=list(listeners))

    def has_won(self) -> bool:
        return self.player.alive and self.enchanted.issuperset(self.others)

    def marks(self) -> Iterator[tuple[int, Line]]:
        return ((seat, Line(_("Enchanted"))) for seat in self.enchanted)
