"""The last things that the table was told in a finished game, with which its result opens."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine import events as kinds
from games.engine.events import Event


def events_of_last_round(events: Sequence[Event]) -> list[Event]:
    """The public events that led to the ending, less those that only say what will happen at a dawn still to come."""
    told = [event for event in events if event.audience is None and event.round == events[-1].round]
    # Before the third edition of the flow, daybreak did not repeat a night's correction, so that is its only record.
    is_only_record = _has(told, kinds.DAYBREAK) and not _has(told, kinds.CARRIED_OUT)
    return [
        event
        for event, following in pairwise(told)
        if not event.is_a(kinds.DEFERRED) and (is_only_record or not following.is_a(kinds.DEFERRED))
    ]


def _has(events: Sequence[Event], kind: kinds.Kind) -> bool:
    return any(event.is_a(kind) for event in events)
