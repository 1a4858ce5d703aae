"""口吃法官: may secretly call a second vote."""

from collections.abc import Iterator

from .. import events
from ..abilities import Role, Team
from ..clauses import announced, unless, when
from ..prompts import Offer, Then
from ..turns import Part, Turn, Window
from ..verbs import Verb
from ..words import Line, _

SECOND_VOTE = Verb("second_vote", _("Second vote"), _("Do you call a second vote?"), _("{by} calls a second vote."))


class StutteringJudge(Role):
    key = "stuttering_judge"
    name = _("Stuttering Judge")
    emblem = "法"
    team = Team.GOD
    rule = _(
        "Once a game, after a vote has put somebody out, you may secretly call a second vote. It follows at once, "
        "with no debate."
    )
    does = (
        _("Once, after a vote puts somebody out, secretly call a second vote. It follows at once, with no debate."),
    )
    tip = when(_("Call it when two wolves have been found in one day."), unless(announced(events.SECOND_VOTE)))
    turns = (
        Turn(
            "stuttering_judge",
            Part.DUSK,
            _("Show me your signal for a second vote."),
            None,
            first_night_only=True,
            only="in_turn",
        ),
    )
    pauses = (Window.AFTER_EXILE,)

    def by_day(self, window: Window) -> Offer | None:
        if window is not Window.AFTER_EXILE or self.has_used(SECOND_VOTE):
            return None
        return self.offer(SECOND_VOTE, lambda _choice: Then.REVOTE, secretly=True, afterwards=self.make_known)

    def make_known(self) -> None:
        self.table.announce(events.SECOND_VOTE)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.acts:
            yield self.seat, Line(_("Used up"))
