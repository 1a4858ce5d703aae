"""Sealed ballots and their count."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from .. import events
from ..prompts import Offer, Prompt
from ..step_names import StepName
from ..table import Table
from ..verbs import VOTE, Verb
from ..words import Line
from .steps import Step

Seats = Callable[[], Iterable[int]]


async def ballot(
    table: Table,
    verb: Verb,
    title: str,
    line: Line,
    voters: Seats,
    candidates: Seats,
    moot: Callable[[], bool] = bool,
    *,
    is_revote: bool = False,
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
    named = {voter: target for voter, target in ballots if voter and target}
    against = {seat: sum(status.votes_against for status in table[seat].statuses) for seat in candidates()}
    extra = {seat: votes for seat, votes in against.items() if votes and verb is VOTE}
    totals: defaultdict[int, float] = defaultdict(float, extra)
    for voter, target in named.items():
        totals[target] += weight(table, voter)
    table.announce(
        events.TALLY,
        verb=verb.key,
        ballots=ballots,
        totals=[[seat, float(votes)] for seat, votes in sorted(totals.items())],
        extra=[[seat, votes] for seat, votes in extra.items()],
        sheriff=table.sheriff,
        **({"weight": 2} if table.rules["sheriff_votes"] == 2 else {}),  # Tallies stored without it had 1.5.
    )
    table.has_unseen_ballots = bool(ballots)
    leaders = sorted(seat for seat, votes in totals.items() if votes == max(totals.values()))
    if is_revote or len(leaders) <= 1:
        for ability in table.abilities():
            ability.on_ballots(named)
    return leaders


def weight(table: Table, voter: int) -> float:
    return float(table.rules["sheriff_votes"]) if voter == table.sheriff else 1


def announce_tie(table: Table, tied: list[int], earlier: Sequence[int]) -> list[int]:
    """Returns the order in which the tied speak. `earlier` is the order of the speeches before the vote, if any."""
    if table.rules["tie_speeches"] == "ascending":
        table.announce(events.TIED, seats=tied)
        return tied
    speakers = [seat for seat in dict.fromkeys([*earlier, *tied]) if seat in tied][::-1]
    table.announce(events.TIED, seats=tied, speakers=speakers)
    return speakers
