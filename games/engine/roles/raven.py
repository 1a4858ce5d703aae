"""乌鸦: puts extra votes on one player for the next day."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _

CURSE = Verb("curse", _("Curse"), _("Whom do you curse?"), _("{by} curses {to}."), Intent.HARM)


class Raven(Role):
    key = "raven"
    name = _("Raven")
    emblem = "鸦"
    team = Team.GOD
    rule = _(
        "Each night, curse one other player. They start each of the next day's exile votes with extra votes against "
        "them."
    )
    turns = (Turn("raven", Part.SECOND_HALF, _("Whom do you want to curse?")),)

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(CURSE, self.curse, self.others)

    def curse(self, choice: Command) -> None:
        self.table.extra_votes[self.night.aim(choice.target)] = self.table.rules.raven_votes

    def marks(self) -> Iterator[tuple[int, Line]]:
        return ((seat, Line(_("Cursed"))) for seat in self.table.extra_votes if self.night.announced)
