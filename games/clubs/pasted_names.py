"""Cuts a pasted list into pieces, and proposes which of them are names. The organiser sees them all, and decides."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from games.wording.names import clean_name

LONGEST_PASTE = 30_000
EVERY_COLUMN = -1

_HAN = "\u3400-\u9fff"
_HEADING = re.compile(r"(?i)(姓名|名字|昵称|名单|name)s?$|^(玩家|成员|会员|选手|报名|参加|player|member)s?$|^[#＃]")
_NUMBER = re.compile(
    r"[(（\[【]?\d{1,4} ?[.．。、)）\]】](?!\d)|[①-⑳]|[一二三四五六七八九十]{1,3}、"
    r"|(\d{1,4})(?:[.．号\u20e3\ufe0f-]+|[:：](?!\d)|(?=[^\d:,;，]))"  # Only in a sequence: 3哥 and 12.30周三 are not.
)
_NEXT_ENTRY = re.compile(rf"(?<=[ \t,，;；{_HAN}])(?=\d{{1,3}}[.．)）]\D|[①-⑳])|(?<= )(?=\d{{1,3}}、)")
_BREAK = re.compile(
    r'(?<![^,;])"([^"]*)"|[\t,，、;；|｜/／]|[:：](?!\d)|(?<=\w)。|(?:^| )(?:[@＠•]|[*·-] )'  # Separators and bullets.
    rf"|(?<=\w) ?(?=[(（]|[+＋]\d)|(?<=[{_HAN}]{{2}}) |(?<=\w) (?=[{_HAN}]{{2}})"  # 张三 李四 are two, Mary Ann is one.
)


class Entry(NamedTuple):
    pieces: list[str]  # The first is offered as a name. The others are left out unless she ticks them.
    is_name: bool
    rest: str = ""  # Its number in the list, or the other cells of its row.


class Reading(NamedTuple):
    entries: list[Entry]
    columns: dict[int, str]  # For a table: each column with its heading or first cell.
    column: int = EVERY_COLUMN


def read(pasted: str, column: int | None = None) -> Reading:
    """`column` is the one that she picked, if the paste is a table."""
    lines = [re.sub(r"[^\S\t]+", " ", line).strip(" \ufeff") for line in pasted.splitlines()]
    tables = [_rows("\n".join(lines), delimiter) for delimiter in ("\t" if any(_numbers(lines)) else "\t;,，")]
    rows = max(tables, key=_wide_rows)
    if _wide_rows(rows) >= max(2, len(rows) / 2):
        return _table(rows, column)
    entries = [entry for line in lines for part in _NEXT_ENTRY.split(line) if (entry := part.strip("\t "))]
    numbers = _numbers(entries)
    return Reading(_numbered(entries, numbers) if any(numbers) else _plain(entries), {})


def _rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        cells = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return []
    return [row for written in cells if any(row := [_tidy(cell) for cell in written])]


def _wide_rows(rows: list[list[str]]) -> int:
    return sum(len(row) > 1 for row in rows)


def _heading_row(rows: list[list[str]]) -> int:
    """The row that says which column holds names, or one of words above a row with figures. -1 if there is none."""
    full = [(number, row) for number, row in enumerate(rows[:10]) if sum(map(bool, row)) > 1]
    named = [number for number, row in full if any(map(_HEADING.search, row))]
    if not named and len(full) > 1 and all(map(_is_word, full[0][1])) and any(map(str.isdigit, full[1][1])):
        return full[0][0]
    return min(named, default=-1)


def _table(rows: list[list[str]], column: int | None) -> Reading:
    top = _heading_row(rows)
    cells = [(place, cell) for row in rows[max(top, 0) :] for place, cell in enumerate(row) if cell]
    columns = dict(sorted(dict(reversed(cells)).items()))
    if column is None or column not in (*columns, EVERY_COLUMN):
        words = Counter(place for place, cell in set(cells) if _is_word(cell))
        column = max(columns, key=lambda place: (bool(_HEADING.search(columns[place])), words[place]))
        if top < 0 and len(columns) > 2 and words.total() == len(cells):  # Names that run on over several lines.
            column = EVERY_COLUMN
    entries: list[Entry] = []
    for number, row in enumerate(rows):
        is_name = number > top and not row[0].startswith("#")
        if column == EVERY_COLUMN:
            entries += (Entry([cell], is_name) for cell in row if cell)
        else:
            rest = " · ".join(cell for place, cell in enumerate(row) if cell and place != column)
            entries.append(Entry(row[column : column + 1] or [""], is_name, rest))
    return Reading(entries, columns, column)


def _numbers(entries: list[str]) -> list[str]:
    """The number with which each entry begins, if it has one."""
    marks = [None if re.match(r"00|\d+\.0,", entry) else _NUMBER.match(entry) for entry in entries]
    values = [int(re.sub(r"\D", "", mark[0]) or -9) if mark else -9 for mark in (None, *marks, None)]
    return [
        mark[0] if mark and (not mark[1] or before + 1 == value or value + 1 == after) else ""
        for mark, before, value, after in zip(marks, values, values[1:], values[2:], strict=False)
    ]


def _numbered(entries: list[str], numbers: list[str]) -> list[Entry]:
    texts = (entry.removeprefix(number).strip() for entry, number in zip(entries, numbers, strict=True))
    return [Entry(_pieces(text) or [text], bool(number), number) for text, number in zip(texts, numbers, strict=True)]


def _plain(lines: list[str]) -> list[Entry]:
    """A line is an entry, unless half of them hold several words. Then the names run on, and each piece is one."""
    rows = [_pieces(line) or [line] for line in lines] if any(map(_pieces, lines)) else []
    if sum(any(map(_is_word, row[1:])) for row in rows) >= len(rows) / 2:
        rows = [[piece] for row in rows for piece in row]
    return [Entry(row, not _HEADING.search(row[0]) and row[0][0] not in "(（+＋,，、;；") for row in rows]


def _pieces(text: str) -> list[str]:
    return [piece for part in _BREAK.split(text) if part and (piece := _tidy(part))]


def _is_word(piece: str) -> bool:
    return any(map(str.isalpha, piece))


def _tidy(piece: str) -> str:
    """A name of two characters is often padded, as in 张 三, to line up with longer ones."""
    return re.sub(f"^([{_HAN}]) ([{_HAN}])$", r"\1\2", clean_name(piece))
