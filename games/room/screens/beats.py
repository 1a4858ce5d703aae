"""The silence between one role closing its eyes and the next opening them, as a part of the script."""

from collections.abc import Sequence
from typing import NamedTuple

from games.common import narration
from games.engine.flow import eyes
from games.engine.words import Line
from games.models import Match


class Beat(NamedTuple):
    until: int  # When the lines after it are due, in the server's milliseconds.


def sentences_with_beat(match: Match, script: Sequence[Line]) -> list[str | Beat]:
    parts: list[str | Beat] = [narration.sentence(line) for line in script]
    if place := eyes.place_of_beat(script):
        parts.insert(place, Beat(round(match.step_started * 1000)))
    return parts
