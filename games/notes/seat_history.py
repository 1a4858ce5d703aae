"""What the whole table has seen one seat do: whether he ran, how he voted, and how he left."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from django.utils.translation import pgettext

from games.common import narration
from games.engine import events
from games.engine.events import Event
from games.engine.verbs import ELECT
from games.engine.words import Line, _, say

# Events that appear, as they were announced, in the history of each seat that they name.
ANNOUNCEMENTS = (
    events.ELECTED,
    events.BADGE_PASSED,
    events.DAWN,
    events.EXILE,
    events.BLAST,
    events.CARD_SHOWN,
    events.LEFT_TOO,
    events.SUCCUMBED,
)


def by_day(public_log: Iterable[Event], seat: int) -> list[tuple[str, list[str]]]:
    """Each day on which there is something to say of this seat, oldest first, with its sentences."""
    days = (
        (narration.when(number, night=False), [narration.sentence(line) for line in _lines(day, seat)])
        for number, day in groupby(public_log, key=lambda event: event.round)
    )
    return [(day, sentences) for day, sentences in days if sentences]


def _lines(day: Iterable[Event], seat: int) -> Iterator[Line]:
    held = set()
    for event in day:
        data = event.data
        if event.is_a(events.CANDIDATES):
            yield Line(_("Ran for sheriff.") if seat in data["seats"] else _("Did not run for sheriff."))
        elif event.is_a(events.WITHDREW) and data["seat"] == seat:
            yield Line(_("Withdrew from the election."))
        elif event.is_a(events.TALLY):
            yield from _ballots(event, seat, _vote_name(data["verb"], is_repeat=data["verb"] in held))
            held.add(data["verb"])
        elif event.is_a(*ANNOUNCEMENTS) and seat in (data.get("seat"), *data.get("seats", ())) and event.line:
            yield event.line


def _vote_name(verb: str, *, is_repeat: bool) -> str:
    if verb == ELECT.key:
        return pgettext("history", "Sheriff revote") if is_repeat else pgettext("history", "Sheriff vote")
    return pgettext("history", "Exile revote") if is_repeat else pgettext("history", "Exile vote")


def _ballots(tally: Event, seat: int, vote: str) -> Iterator[Line]:
    ballots = dict(tally.data["ballots"])
    if ballots.get(seat):
        yield say(_("{name}: voted for {seat}."), name=vote, seat=ballots[seat])
    elif seat in ballots:
        yield say(_("{name}: abstained."), name=vote)
    if voters := [voter for voter, target in ballots.items() if target == seat]:
        yield say(_("{name}: votes from {seats}."), name=vote, seats=voters)
