"""The boards that an organiser can pick from a list: the club's saved ones and the presets."""

from collections import defaultdict

from django.utils.translation import gettext

from games.common.board_guide import board_name
from games.engine.presets import PRESETS
from games.engine.roles import player_count
from games.engine.words import RefusedError, _
from games.models import Club, Room
from games.room.lobby import Settings, preset_settings

USUAL = "standard"


def of_preset(key: str) -> Settings:
    return preset_settings(key, board_name="", timers={})


def _offered(club: Club) -> dict[str, Settings]:
    saved = {
        f"saved-{board.pk}": {
            "cards": board.cards,
            "rules": board.rules,
            "preset": "",
            "board_name": board.name,
            "timers": board.timers or {},
        }
        for board in club.boards.order_by("name")
    }
    return saved | {key: of_preset(key) for key in PRESETS}


def title(board: Settings) -> str:
    return board_name(Room(**board))


def size(board: Settings) -> int:
    return player_count(board["cards"])


def choices(club: Club) -> list[tuple[str, list[tuple[str, str]]]]:
    """The groups of `clubs/board_choice.html`, one for each number of players."""
    groups = defaultdict(list)
    for key, board in _offered(club).items():
        groups[size(board)].append((key, title(board)))
    return [(gettext("%(size)s players") % {"size": players}, groups[players]) for players in sorted(groups)]


def chosen(club: Club, key: str) -> Settings:
    if board := _offered(club).get(key):
        return board
    raise RefusedError(_("That board no longer exists. Pick another."))
