"""刺客: kills on even nights, once enough ballots have been cast against him."""

from collections.abc import Iterator

from ..abilities import Role, Team
from ..causes import Cause
from ..prompts import Command, Offer
from ..turns import Part, Turn
from ..verbs import Intent, Verb
from ..words import Line, _, say

ASSASSINATE = Verb(
    "assassinate", _("Assassinate"), _("Whom do you assassinate?"), _("{by} assassinates {to}."), Intent.HARM
)
ASSASSINATED = Cause("assassinate", _("assassinated"))
GRUDGE = 4


class Assassin(Role):
    key = "assassin"
    name = _("Assassin")
    emblem = "刺"
    team = Team.GOD
    rule = _("Once four exile ballots in all have been cast against you, you may kill one player on every even night.")
    does = (
        _("Once four votes in all have been cast to put you out, you may kill one player on nights 2, 4, 6 and so on."),
    )
    tip = _("A few votes against you help, but do not get voted out.")
    turns = (Turn("assassin", Part.SECOND_HALF, _("If you may strike tonight, whom do you kill?")),)

    @property
    def _ballots(self) -> int:
        return len(self.table.exile_voters(against=self.seat))

    def at_night(self, turn: Turn) -> Offer | None:
        if self.table.round % 2 or self._ballots < GRUDGE:
            return None
        return self.offer(ASSASSINATE, self.assassinate, self.others)

    def assassinate(self, choice: Command) -> None:
        self.night.hit(self.night.aim(choice.target), ASSASSINATED)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self._ballots:
            yield self.seat, say(_("Ballots: {n}"), n=self._ballots)
