"""Which boards the setup page lists, and under which headings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import matching, search
from games.engine.presets import DIFFICULTIES, PRESETS
from games.setup.setup_fields import Board

MOST_RECENT = 3


class Group(NamedTuple):
    heading: str
    boards: list[Board]
    is_folded: bool = False


def by_difficulty(offered: Mapping[str, Board], players: int, recent: Sequence[str], chosen: str) -> list[Group]:
    """Groups this size's presets: recent first, then by difficulty. Only the first and the chosen group are open."""
    fitting = [key for key, preset in PRESETS.items() if preset.players == players]
    first = [key for key in dict.fromkeys(recent) if key in fitting][:MOST_RECENT]
    groups = [Group(gettext("Recently played"), [offered[key] for key in first])] if first else []
    for difficulty, label in DIFFICULTIES.items():
        if keys := [key for key in fitting if PRESETS[key].difficulty is difficulty and key not in first]:
            groups.append(Group(gettext(label), [offered[key] for key in keys], bool(groups) and chosen not in keys))
    return groups


def found_by(offered: Mapping[str, Board], query: str, chosen: str) -> list[Group]:
    """Search results of any size, saved setups first. The chosen board stays listed, so the form still posts it."""
    saved = matching.best_first({key: matching.rank(query, [board.name]) for key, board in offered.items() if board.pk})
    boards = [offered[key] for key in (*saved, *(preset.key for preset in search.boards(query)))]
    heading = gettext("Boards that match “{query}”") if boards else gettext("No board matches “{query}”.")
    groups = [Group(heading.format(query=query), boards)]
    if chosen in offered and offered[chosen] not in boards:
        groups.append(Group(gettext("Chosen now"), [offered[chosen]]))
    return groups
