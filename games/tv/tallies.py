"""A vote's tally, laid out to be read from across a room."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.common import votes
from games.engine.events import Event
from games.room.screens.fragments import fragment

MOST_FULL_ROWS = 6  # A longer tally has two columns, and names only the rows that take the whole width.


class Row(NamedTuple):
    seat: int | None  # None for those who abstained.
    name: str
    house: int
    voters: str
    votes: str
    is_half: bool


def panel(tally: Event, title: str, people: Mapping[int, tuple[str, int]], *, with_lines: bool = False) -> SafeString:
    """`people` has each seat's name and house. `with_lines` asks `tv.js` to draw the ballots across the ring."""
    ballots, rows = votes.rows(tally), []
    for (seat, _voters), worded in zip(ballots, votes.worded_rows(tally), strict=True):
        name, house = people[seat] if seat else (worded.target, 0)
        # Only a lone number fits in half the width. A sheriff's ballot and extra votes are spelt out.
        is_half = bool(seat) and worded.voters.isdecimal() and len(ballots) > MOST_FULL_ROWS
        rows.append(Row(seat, name, house, worded.voters, worded.votes, is_half))
    lines = json.dumps([row for row in ballots if row.target]) if with_lines else ""
    return fragment("tv/vote.html", title=title, rows=tuple(rows), lines=lines)
