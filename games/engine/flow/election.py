"""The sheriff's election, held before the night's deaths are announced."""

from collections.abc import Iterator

from .. import events
from ..prompts import Offer, Prompt
from ..step_names import StepName
from ..table import LEFT, Election, Table
from ..turns import Window
from ..verbs import ELECT, RUN
from ..words import Line, _, say
from .deaths import announce_night
from .debate import DayCutShort, in_order, listen
from .speeches import speech
from .steps import Pace, Step
from .voting import announce_tie, ballot


class Contest:
    """One day's part of the election.

    The badge is decided once `table.election` is None. A correction can decide it at any moment, and every step that
    remains is then skipped.
    """

    def __init__(self, table: Table, election: Election) -> None:
        self.table = table
        self.election = election
        self.speakers: list[int] = []  # The order of today's campaign speeches. An election that resumes has none.

    def decided(self) -> bool:
        return self.table.election is None

    def standing(self) -> list[int]:
        return [seat for seat in self.election.standing if self.table[seat].alive]

    async def hold(self) -> None:
        try:
            if self.election.ran is None:
                await self._sign_up()
                self._count()
                if not self.decided():
                    [first] = self.table.draw("first_candidate", self.standing())
                    self.speakers = self.table.round_from(first - 1, LEFT, self.standing())
                    await self._speeches(StepName.CAMPAIGN, self.speakers, "speech")
            await self._votes()
        except DayCutShort as blast:
            await self._after_blast(blast)

    async def _sign_up(self) -> None:
        table = self.table

        def offers() -> Iterator[Offer]:
            return (Offer(Prompt(seat, RUN, Line(RUN.ask))) for seat in table.electorate)

        line = Line(_("We elect a sheriff. Decide now whether you run."))
        step = Step(
            table, StepName.RUN, Line(_("Sign-up for sheriff")), (line,), offers, "vote", sealed=True, moot=self.decided
        )
        await step
        if not self.decided():
            self.election.standing = sorted(seat for seat, answer in step.answers.items() if not answer.passed)
            self.election.ran = tuple(self.election.standing)
            table.announce(events.CANDIDATES, seats=list(self.election.ran))

    async def _speeches(self, name: StepName, order: list[int], timer: str) -> None:
        def may_speak(seat: int) -> bool:
            return not self.decided() and seat in self.standing()

        def turn(seat: int, upcoming: tuple[int, ...]) -> Step:
            step = speech(self.table, name, seat, timer, Window.ELECTION, upcoming)
            step.moot = lambda: not may_speak(seat)
            return step

        await in_order(self.table, order, turn, may_speak)

    async def _votes(self) -> None:
        ran = self.election.ran or ()
        leaders = await self._vote(barred=ran)
        if len(leaders) > 1:
            self.election.standing = list(leaders)
            await self._speeches(StepName.CAMPAIGN_TIE, announce_tie(self.table, leaders, self.speakers), "tie_speech")
            barred = tuple(leaders) if self.table.rules["sheriff_revote"] == "all_untied" else ran
            leaders = await self._vote(barred, is_revote=True)
        self._decide(leaders[0] if len(leaders) == 1 else None)

    async def _vote(self, barred: tuple[int, ...], *, is_revote: bool = False) -> list[int]:
        table = self.table

        def last_call() -> Step:
            line = say(_("Still standing: {seats}. Last call to withdraw."), seats=self.standing())
            title = Line(_("Last call to withdraw"))
            return Step(
                table,
                StepName.LAST_CALL,
                title,
                (line,),
                timer="pause",
                pace=Pace.FIXED,
                window=Window.ELECTION,
                moot=self.decided,
            )

        await listen(table, last_call)
        self._count()
        if self.decided():
            return []
        return await ballot(
            table,
            ELECT,
            _("Vote for sheriff"),
            say(_("Vote for sheriff, among {seats}."), seats=self.standing()),
            lambda: (seat for seat in table.electorate if seat not in barred),
            self.standing,
            self.decided,
            is_revote=is_revote,
        )

    async def _after_blast(self, blast: DayCutShort) -> None:
        table = self.table
        self.election.blasts += 1
        if self.election.blasts >= table.rules["badge_lost_after"]:
            self._decide(None)
        self._count()
        await announce_night(table)
        self._count()
        if not self.decided():
            table.announce(events.ELECTION_SUSPENDED)
        if not (table.rules["badge_lost_after"] == 1 and blast.seat in table.night.deaths):
            raise blast

    def _count(self) -> None:
        if len(standing := self.standing()) <= 1:
            self._decide(standing[0] if standing else None)

    def _decide(self, sheriff: int | None) -> None:
        if not self.decided():
            self.table.election, self.table.sheriff = None, sheriff
            self.table.announce(events.ELECTED, seat=sheriff)
