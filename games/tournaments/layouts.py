"""How a number of players is split into tables: with byes, or on smaller boards."""

from math import ceil
from typing import NamedTuple

from games.clubs import boards
from games.engine.boards import FEWEST_PLAYERS
from games.engine.presets import USUAL_PRESETS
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
    """The round's own board or, at a smaller table, the usual one for its size with the round's kind of night."""
    if boards.size(board) == players:
        return board
    usual = boards.of_preset(USUAL_PRESETS[players].key)
    night = {"night": board["rules"]["night"]} if "night" in board["rules"] else {}
    return usual | {"rules": usual["rules"] | night, "timers": board["timers"]}
