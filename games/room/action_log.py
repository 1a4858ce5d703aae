"""Reads a match's action log, leaving out undone actions. Nothing here runs the engine."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from games.engine.events import Event
from games.models import Match


class Entry(NamedTuple):
    """One stored action: its command, who entered it, and the events that it caused."""

    number: int
    command: dict[str, Any] | None  # None for the deal.
    by: str
    events: list[dict[str, Any]]
    same_tap: bool


def standing(match: Match, as_of: int | None = None, *, after: int = -1) -> list[Entry]:
    """The actions not undone, oldest first, of those numbered above `after` and up to `as_of`.

    An undo removes the action that it names and all that came after it.
    """
    entries: list[Entry] = []
    rows = match.actions.filter(number__gt=after, number__lte=match.last_action if as_of is None else as_of)
    for undoes, *entry in rows.values_list("undoes", *Entry._fields):
        if undoes is None:
            entries.append(Entry(*entry))
        else:
            entries = [kept for kept in entries if kept.number < undoes]
    return entries


def undos(match: Match) -> Iterator[tuple[list[Entry], list[Entry]]]:
    """For each undo, the actions that it kept and those that it took back."""
    for number, first in match.actions.exclude(undoes=None).values_list("number", "undoes"):
        before = standing(match, number - 1)
        kept = [entry for entry in before if entry.number < (first or 0)]
        yield kept, before[len(kept) :]


def events_of(match: Match) -> list[Event]:
    return [Event.load(event) for entry in standing(match) for event in entry.events]
