"""The few facts that a finished game turned on, in words."""

from collections import Counter
from typing import NamedTuple

from games.common import narration
from games.debrief import facts
from games.debrief.debrief import Debrief, Participant
from games.debrief.facts import Fact, Topic

MOST = 3
MOST_OF_A_TOPIC = 2
FOR_THE_WINNERS = 2  # What helped the winners explains the result, so it weighs this much more.
LEAST_WEIGHT = 3  # A villager killed at night is no turning point, even in a game with nothing better.


class TurningPoint(NamedTuple):
    when: str
    text: str
    place: int
    person: Participant  # The first player whom it names.


def of(debrief: Debrief) -> list[TurningPoint]:
    """In the order of the game. Of two facts that weigh the same, the earlier had more of the game to shape."""
    chosen: list[Fact] = []
    topics: Counter[Topic] = Counter()
    for fact in sorted(facts.of(debrief), key=_weight, reverse=True):
        if len(chosen) < MOST and topics[fact.topic] < MOST_OF_A_TOPIC and _weight(fact) >= LEAST_WEIGHT:
            chosen.append(fact)
            topics[fact.topic] += 1
    dated = [(event.round, not is_night) for event, is_night in debrief.dated()]
    points = []
    for fact in sorted(chosen, key=lambda fact: (dated[fact.place], fact.place)):
        number, by_day = dated[fact.place]
        text = narration.paragraph(debrief.with_cards(line) for line in fact.lines)
        points.append(TurningPoint(narration.when(number, not by_day), text, fact.place, _subject(debrief, fact)))
    return points


def _weight(fact: Fact) -> float:
    return fact.weight + FOR_THE_WINNERS * fact.helped_winners


def _subject(debrief: Debrief, fact: Fact) -> Participant:
    fields = dict(fact.lines[0].args)
    seat = fields.get("by") or fields["seat"]
    return debrief.people[seat if isinstance(seat, int) else seat[0]]
