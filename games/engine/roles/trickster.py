"""诡术师: ties two seats together for a day, so that a vote for one exiles the other."""

from ..abilities import Role, Team
from ..clauses import has_teammates, when
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Shape, Turn
from ..verbs import Verb
from ..words import _
from .magician import ONCE_EACH

TRICK = Verb("trick", _("Trick"), _("Which two trade places in tomorrow's vote?"), _("{by} plays the trick on {to}."))
TRICKED = Status(Until.DUSK, _("Tricked"))


class Trickster(Role):
    key = "trickster"
    name = _("Trickster")
    aliases = ("诡术", "诡狼")
    emblem = "诡"
    team = Team.PACK
    rule = _(
        "You hunt with the pack. At dusk you may pick two seats, each once a game: if the next day's vote would exile "
        "one, the other is exiled. You may not pass two nights running. If the magician swaps the same two, both fail."
    )
    does = (
        _("You may pick two players: tomorrow, a vote for one puts the other out."),
        ONCE_EACH,
        _("Never pass twice running."),
    )
    tip = when(_("Pair a wolf in danger with a good player who matters."), has_teammates)
    closed = True
    turns = (Turn("trickster", Part.DUSK, _("Which two players do you trick?"), Shape(picks=2), after=("magician",)),)

    def at_night(self, turn: Turn) -> Offer | None:
        has_passed = self.table.round > 1 and not self.uses(TRICK, self.table.round - 1)
        return self.offer(TRICK, self.trick, self.never_named(self.table.living), picks=2, must=has_passed)

    def trick(self, choice: Command) -> None:
        first, second = choice.to
        if self.night.aim(first) == second:
            self.night.swap(first, second)  # This undoes the magician's swap, which in turn cancels the trick.
        else:
            self.table.give(TRICKED, first, second)

    def exiled_instead(self, seat: int) -> int | None:
        pair = self.table.having(TRICKED)
        others = (other for other in pair if other != seat and self.table[other].alive)
        return next(others, None) if seat in pair else None
