"""Cuts a pasted list into pieces and proposes which are names. The organiser sees every piece and decides.

A wrong guess therefore costs only a tap, and does not justify another regular expression here.
"""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from games.common.names import clean_name

LONGEST_PASTE = 30_000
EVERY_COLUMN = -1

HEADING = re.compile(r"(?i)^#|(姓名|名字|昵称|名单|names?)$")
LIST_NUMBER = re.compile(r"\W?(\d{1,4})(?:号|[^\w,，;\t]\u20e3?)|[①-⑳]")
NEXT_NUMBER = re.compile(r"[ ,，](?=\d{1,3}[.．、]\D|[①-⑳])")
# A bracket begins a remark. A space separates Chinese names, but not the words of "Mary Ann".
SEPARATOR = re.compile(r'[\t,，、;；:：/|@]|^[-*•] |^"|","|"$|(?<=\w) ?(?=[(（])|(?<=[\u3400-\u9fff]{2})[ 。]')


class Proposal(NamedTuple):
    pieces: list[str]  # The first is offered as a name. The others start unticked.
    is_name: bool
    rest: str = ""  # The entry's list number, or the other cells of its row.


class Reading(NamedTuple):
    entries: list[Proposal]
    columns: dict[int, str]  # For a table: each column with its heading or first cell.
    column: int = EVERY_COLUMN


def read(pasted: str, column: int | None = None) -> Reading:
    """Parses a paste as a table, a numbered list or plain lines. `column` is the organiser's pick in a table."""
    lines = [re.sub(r"[^\S\t]+", " ", line).strip(" \ufeff") for line in pasted.splitlines() if line.strip()]
    numbered = _numbered(lines)
    is_numbered = sum(entry.is_name for entry in numbered) > 1 or any(entry.rest == "1." for entry in numbered)
    for delimiter in "\t" if is_numbered else "\t;,，":
        cells = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
        rows = [row for written in cells if any(row := [clean_name(cell) for cell in written])]
        if sum(len(row) > 1 for row in rows) >= max(2, len(rows) / 2):
            return _table(rows, column)
    return Reading(numbered if is_numbered else _plain(lines), {})


def _table(rows: list[list[str]], column: int | None) -> Reading:
    """Unless `column` is given, proposes the column with a name heading, or else with the most distinct words."""
    headed = [number for number, row in enumerate(rows[:10]) if any(row[1:]) and any(map(HEADING.search, row))]
    top = min(headed, default=-1)
    cells = [(place, cell) for row in rows[max(top, 0) :] for place, cell in enumerate(row) if cell]
    columns = dict(sorted(dict(reversed(cells)).items()))
    if column is None or column not in (*columns, EVERY_COLUMN):
        words = Counter(place for place, cell in set(cells) if any(map(str.isalpha, cell)))
        column = max(columns, key=lambda place: (bool(words[place] and HEADING.search(columns[place])), words[place]))
    entries: list[Proposal] = []
    for number, row in enumerate(rows):
        if column == EVERY_COLUMN:
            entries += (Proposal([cell], number > top) for cell in row if cell)
        else:
            rest = " · ".join(cell for place, cell in enumerate(row) if cell and place != column)
            entries.append(Proposal(row[column : column + 1] or [""], number > top, rest))
    return Reading(entries, columns, column)


def _numbered(lines: list[str]) -> list[Proposal]:
    """Each numbered entry gives one name. "3.77" is an entry only after number 2, since it could be a date."""
    entries, last = [], 0
    for text in (part for line in lines for part in (NEXT_NUMBER.split(line) if LIST_NUMBER.match(line) else [line])):
        mark = LIST_NUMBER.match(text)
        value = int(mark[1]) if mark and mark[1] else last + 1
        if mark and (value == last + 1 > 1 or not text[mark.end() :][:1].isdigit()):
            entries.append(Proposal(_pieces(text[mark.end() :]), True, mark[0].strip()))
            last = value
        else:
            entries.append(Proposal(_pieces(text), False))
    return entries


def _plain(lines: list[str]) -> list[Proposal]:
    """One entry a line, or one entry a piece if the paste is a single line or separates names with 、."""
    rows = [_pieces(line) for line in lines]
    if len(lines) == 1 or any("、" in line for line in lines):
        rows = [[piece] for row in rows for piece in row]
    return [Proposal(row, not HEADING.search(row[0])) for row in rows]


def _pieces(text: str) -> list[str]:
    return [piece for part in SEPARATOR.split(text) if (piece := clean_name(part))] or [clean_name(text)]
