"""Counts what a good player's votes and abilities came to, from a finished game's stored events."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.common import hindsight
from games.engine import events as kinds
from games.engine.causes import CAUSES
from games.engine.events import Event
from games.engine.flow.victory import GOOD
from games.engine.roles.knight import DUEL_FOUGHT
from games.engine.roles.shared import FIRED, POISON
from games.engine.verbs import VOTE

# Each is a field of `Appearance`.
FEATS = (
    *("hits", "misses", "poison_hits", "poison_misses", "shot_hits", "shot_misses", "duel_hits", "duel_misses"),
    *("saves", "guards"),
)


def by_seat(events: Sequence[Event], ending: Mapping[str, Any]) -> defaultdict[int, Counter[str]]:
    """How often each seat did each of `FEATS`. A wolf's and a third party's count for nothing."""
    wolves = hindsight.wolves(ending)
    good = {seat for seat, side in enumerate(ending["sides"], 1) if side == GOOD} - wolves
    done = [(by, prefix + ("hits" if target in wolves else "misses")) for by, prefix, target in _aimed(events)]
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for by, feat in (*done, *_rescued(events)):
        counts[by][feat] += by in good
    return counts


def _aimed(events: Sequence[Event]) -> Iterator[tuple[int, str, int]]:
    """Each exile vote, poison, shot and duel: whose it was, the prefix of its feats, and the seat that it named."""
    for event in events:
        data = event.data
        if event.is_a(kinds.TALLY) and data["verb"] == VOTE.key:
            yield from ((voter, "", target) for voter, target in data["ballots"] if target is not None)
        elif hindsight.is_act(event, POISON.key):
            yield from ((data["by"], "poison_", target) for target in data["to"])
        elif event.is_a(FIRED, DUEL_FOUGHT):
            yield data["by"], "shot_" if event.is_a(FIRED) else "duel_", data["seat"]


def _rescued(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """A save or guard works if the night's deaths were announced, and its victim did not die of the attack."""
    announced = {event.round for event in events if event.is_a(kinds.DAWN)}
    killed = {
        (event.round, event.data["seat"])
        for event in events
        if event.is_a(kinds.DIED) and any(CAUSES[cause].wolf_attack for cause in event.data["causes"])
    }
    for place, by, seat in hindsight.rescues(events):
        act = events[place]
        if act.round in announced and (act.round, seat) not in killed:
            yield by, "guards" if act.data["to"] else "saves"
