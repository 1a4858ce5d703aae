"""How a number of players is split into tables: with byes, or on smaller boards."""

from math import ceil
from typing import Any, NamedTuple

from games.clubs import boards
from games.engine.boards import FEWEST_PLAYERS
from games.engine.house_rules import BOARD_RULES, HouseRules
from games.engine.presets import PRESETS, USUAL_PRESETS
from games.room.lobby import Settings


class Layout(NamedTuple):
    sizes: list[int]  # Of each table, the largest first.
    byes: int


def with_byes(players: int, size: int, most_tables: int) -> Layout | None:
    tables = min(players // size, most_tables)
    return Layout([size] * tables, players - size * tables) if tables else None


def with_smaller_boards(players: int, size: int, most_tables: int) -> Layout | None:
    """Everybody plays, at tables that differ by at most one. None if that takes too many tables or too small a one."""
    tables = ceil(players / size)
    if not 0 < tables <= most_tables or players // tables < FEWEST_PLAYERS:
        return None
    return Layout([players // tables + (number < players % tables) for number in range(tables)], 0)


def possible(players: int, size: int, most_tables: int) -> dict[bool, Layout]:
    """By whether it shrinks the boards. Even numbers give one layout, and too few give none."""
    byes, smaller = with_byes(players, size, most_tables), with_smaller_boards(players, size, most_tables)
    return {
        shrinks: layout for shrinks, layout in ((False, byes), (True, smaller if smaller != byes else None)) if layout
    }


def board_for(board: Settings, players: int) -> Settings:
    """The round's own board or, at a smaller table, the usual one for its size with the organiser's house rules."""
    if boards.size(board) == players:
        return board
    usual = boards.of_preset(USUAL_PRESETS[players].key)
    rules = HouseRules(**usual["rules"] | _chosen_rules(board))
    return usual | {"rules": rules.changes(), "timers": board["timers"]}


def _chosen_rules(board: Settings) -> dict[str, Any]:
    """The kind of night, and the rules that do not merely come with the board's cards."""
    # A saved board names no preset, so its cards find one.
    alike = (preset for preset in PRESETS.values() if sorted(preset.cards) == sorted(board["cards"]))
    base = HouseRules(**next(alike, USUAL_PRESETS[boards.size(board)]).rules)
    rules = HouseRules(**board["rules"]).dump()
    return {
        key: value for key, value in rules.items() if key == "night" or (value != base[key] and key not in BOARD_RULES)
    }
