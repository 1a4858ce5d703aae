"""狐狸: sniffs three neighbours for a wolf, until he finds none."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Comeback, Role, Team
from ..events import Kind
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _

SNIFF = Verb("sniff", _("Sniff"), _("Whom do you sniff, along with both neighbours?"), intent=Intent.STUDY)
SCENT = Kind(
    "scent",
    lambda data: (
        _("{by} smells a wolf among {seat} and both neighbours.")
        if data["result"] == "wolf"
        else _("{by} smells no wolf around {seat}, and cannot sniff again.")
    ),
    reveals=True,
    own=lambda data, reader: (
        _("You smell a wolf among {seat} and both neighbours.")
        if data["result"] == "wolf"
        else _("You smell no wolf around {seat}, and cannot sniff again.")
    ),
)


@dataclass(eq=False)
class Fox(Role):
    key = "fox"
    name = _("Fox")
    emblem = "狐"
    team = Team.GOD
    comeback = Comeback.NONE
    rule = _(
        "Each night, sniff one player and their two living neighbours, and learn whether a wolf is among them. "
        "After one miss you cannot sniff again."
    )
    does = (
        _(
            "Each night, sniff a player and both living neighbours, and learn whether a wolf is among them. One "
            "miss ends this power."
        ),
    )
    tip = _("A miss still clears three players.")
    turns = (Turn("fox", Part.FIRST_HALF, _("Point to the middle one of the three you want to sniff.")),)

    missed: bool = False

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.missed else self.offer(SNIFF, self.sniff, self.table.living)

    def sniff(self, choice: Command) -> None:
        table, middle = self.table, self.night.aim(choice.target)
        wolf = any(table[seat].role.reads_wolf() for seat in (middle, *table.neighbours(middle, table.living)))
        self.missed = not wolf
        table.teach(self.seat, choice.target, "wolf" if wolf else "good", SCENT)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.missed:
            yield self.seat, Line(_("Used up"))
