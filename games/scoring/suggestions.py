"""Who might get an award, as shown where it is given. The debrief supplies them, since it stands above scoring."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from games.models import Match


class Suggestion(NamedTuple):
    award: str
    text: str
    reasons: list[str]


SOURCES: list[Callable[[Match], Iterable[Suggestion]]] = []


def of(match: Match, awards: Collection[str]) -> list[Suggestion]:
    if match.ending is None or match.on_paper:
        return []
    return [one for source in SOURCES for one in source(match) if one.award in awards]
