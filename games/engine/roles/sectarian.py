"""邪恶的宗教老爷爷: splits the table in two, and wins alone when one half is out."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import Line, _, say

DIVIDE = Verb(
    "divide", _("Divide"), _("Pick half of the others as one faction."), _("{by} sets one faction apart: {to}.")
)


@dataclass(eq=False)
class Sectarian(Role):
    key = "sectarian"
    name = _("Sectarian")
    emblem = "教"
    team = Team.LONER
    rule = _(
        "On night 1, secretly split the other players into two even factions. You win alone if you live and either "
        "faction is wholly out."
    )
    does = (_("On night 1, secretly split the other players into two equal halves."),)
    wins = (_("Be alive when either of your two halves is all out."),)
    tip = _("Push the votes towards the smaller half.")
    turns = (
        Turn(
            "sectarian",
            Part.DUSK,
            _("Point to everyone in your first faction."),
            Shape(half=True),
            first_night_only=True,
        ),
    )
    triumph = _("One whole faction is out.")
    triumph_rank = 3
    must_be_out = True

    factions: tuple[frozenset[int], ...] = ()

    def at_night(self, turn: Turn) -> Offer | None:
        count = len(self.others)
        return self.offer(DIVIDE, self.divide, self.others, picks=(count // 2, (count + 1) // 2), must=True)

    def divide(self, choice: Command) -> None:
        self.factions = (frozenset(choice.to), frozenset(self.others) - frozenset(choice.to))

    def has_won(self) -> bool:
        return self.player.alive and any(faction.isdisjoint(self.table.living) for faction in self.factions)

    def marks(self) -> Iterator[tuple[int, Line]]:
        for number, faction in enumerate(self.factions, 1):
            yield from ((seat, say(_("Faction {n}"), n=number)) for seat in faction)
