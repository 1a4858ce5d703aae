"""Formats a vote's tally for display: its title, and its ballots grouped into rows."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.verbs import ELECT


class Row(NamedTuple):
    target: int | None  # None for those who abstained.
    voters: list[int]


class TallyRow(NamedTuple):
    target: str
    voters: str
    votes: str


def title(tally: Event, earlier: Iterable[Event]) -> str:
    verb = tally.data["verb"]
    is_second = any(
        event.is_a(kinds.TALLY) and (event.round, event.data["verb"]) == (tally.round, verb) for event in earlier
    )
    if verb == ELECT.key:
        return gettext("Revote for sheriff") if is_second else gettext("Vote for sheriff")
    return gettext("Exile revote") if is_second else gettext("Exile vote")


def rows(tally: Event) -> list[Row]:
    """The seat with the most votes comes first, and those who abstained last."""
    totals = dict(tally.data["totals"])
    groups: dict[int | None, list[int]] = {target: [] for target in totals}
    groups |= narration.ballot_groups(tally.data["ballots"])
    return sorted((Row(*group) for group in groups.items()), key=lambda row: -totals.get(row.target, 0))


def worded_rows(tally: Event) -> list[TallyRow]:
    totals, extra = dict(tally.data["totals"]), dict(tally.data["extra"])
    worded = []
    for target, voters in rows(tally):
        names = [
            gettext("{n} (sheriff)").format(n=seat) if seat == tally.data["sheriff"] else str(seat) for seat in voters
        ]
        names += [gettext("{n} extra").format(n=extra[target])] if target in extra else []
        label = narration.seat_name(target).capitalize() if target else gettext("Abstained")
        worded.append(TallyRow(label, narration.listing(names), f"{totals[target]:g}" if target else ""))
    return worded
