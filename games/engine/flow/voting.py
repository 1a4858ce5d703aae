"""Sealed ballots and their count."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from .. import events
from ..prompts import Offer, Prompt
from ..step_names import StepName
from ..table import Table
from ..verbs import VOTE, Verb
from ..words import Line
from .steps import Step

Seats = Callable[[], Iterable[int]]
SHERIFF_WEIGHT = 1.5


async def ballot(
    table: Table, verb: Verb, title: str, line: Line, voters: Seats, candidates: Seats, moot: Callable[[], bool] = bool
) -> list[int]:
    """Holds one vote, shows it, and returns the seats with the most votes: none if nobody has any."""

    def offers() -> Iterator[Offer]:
        if standing := tuple(sorted(candidates())):
            for voter in voters():
                yield Offer(Prompt(voter, verb, Line(verb.ask), standing, 1, 1))

    step = Step(table, StepName(verb.key), Line(title), (line,), offers, timer="vote", sealed=True, moot=moot)
    await step
    if moot():
        return []
    ballots = [[voter, None if cast.passed else cast.target] for voter, cast in sorted(step.answers.items())]
    against = {seat: sum(status.votes_against for status in table[seat].statuses) for seat in candidates()}
    extra = {seat: votes for seat, votes in against.items() if votes and verb is VOTE}
    totals: defaultdict[int, float] = defaultdict(float, extra)
    for voter, target in ballots:
        if target is not None:
            totals[target] += SHERIFF_WEIGHT if voter == table.sheriff else 1
    table.announce(
        events.TALLY,
        verb=verb.key,
        ballots=ballots,
        totals=[[seat, float(votes)] for seat, votes in sorted(totals.items())],
        extra=[[seat, votes] for seat, votes in extra.items()],
        sheriff=table.sheriff,
    )
    table.has_unseen_ballots = bool(ballots)
    return sorted(seat for seat, votes in totals.items() if votes == max(totals.values()))
