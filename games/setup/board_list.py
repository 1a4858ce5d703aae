"""Which boards the setup page shows, and which it keeps until they are asked for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import matching, search
from games.engine.house_rules import LEAGUE
from games.engine.presets import DIFFICULTIES, PRESETS, Preset
from games.engine.words import _
from games.setup.setup_fields import Board

SHOWN = 3
EASY_TO_SCAN = 6  # A longer list is cut into groups, and gets a search.
LEAGUE_BOARDS = _("The league's boards")


class Group(NamedTuple):
    heading: str
    boards: list[Board]


class BoardList(NamedTuple):
    shown: list[Group]
    folded: tuple[Group, ...] = ()
    is_searchable: bool = True

    @property
    def folded_count(self) -> int:
        return sum(len(group.boards) for group in self.folded)

    @classmethod
    def for_size(cls, offered: Mapping[str, Board], players: int, recent: Sequence[str], chosen: str) -> "BoardList":
        """Shows the judge's recent presets and then the easiest. The chosen one is never folded away."""
        presets = (preset for preset in PRESETS.values() if preset.players == players)
        fitting = [preset.key for preset in sorted(presets, key=lambda preset: preset.difficulty)]
        first = [key for key in dict.fromkeys((*recent, *fitting)) if key in fitting][:SHOWN]
        if chosen in fitting and chosen not in first:
            first[-1] = chosen
        rest = [key for key in fitting if key not in first]
        groups: dict[str, list[Board]] = {heading: [] for heading in (*DIFFICULTIES.values(), LEAGUE_BOARDS, "")}
        for key in rest:
            groups[_heading(PRESETS[key]) if len(rest) > EASY_TO_SCAN else ""].append(offered[key])
        return cls(
            [Group("", [offered[key] for key in first])],
            tuple(Group(heading and gettext(heading), boards) for heading, boards in groups.items() if boards),
            is_searchable=len(rest) + sum(bool(board.pk) for board in offered.values()) > EASY_TO_SCAN,
        )

    @classmethod
    def found_by(cls, offered: Mapping[str, Board], query: str, chosen: str) -> "BoardList":
        """Search results of any size, saved setups first. The chosen board stays listed, so the form still posts it."""
        ranks = {key: matching.rank(query, [board.name]) for key, board in offered.items() if board.pk}
        boards = [
            offered[key] for key in (*matching.best_first(ranks), *(preset.key for preset in search.boards(query)))
        ]
        heading = gettext("Boards that match “{query}”") if boards else gettext("No board matches “{query}”.")
        groups = [Group(heading.format(query=query), boards)]
        if chosen in offered and offered[chosen] not in boards:
            groups.append(Group(gettext("Chosen now"), [offered[chosen]]))
        return cls(groups)


def _heading(preset: Preset) -> str:
    return LEAGUE_BOARDS if LEAGUE.items() <= preset.rules.items() else DIFFICULTIES[preset.difficulty]
