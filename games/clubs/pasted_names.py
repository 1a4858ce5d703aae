"""Reading a list of names as people paste it: from a WeChat 接龙, a chat message or a spreadsheet.

Some lists can be read in two ways, so the organiser is always shown the reading, and can mend it, before it is kept.
"""

import csv
import re
from dataclasses import dataclass, field
from itertools import pairwise

from games.models import NAME_LENGTH
from games.wording.names import clean_name, name_key

LONGEST_PASTE = 30_000

_HAN = "\u3400-\u9fff\U00020000-\U0003134f"
_SEPARATORS = re.compile("[\t、，,；;｜|。]")
# 1. 1、 1) 1: 1号 (1) ① 一、 and a number set off by a space or a tab. "3.14", "007" and "3号选手" are left alone.
_NUMBER = (
    r"(?:\d{1,4}\s*[.．。](?!\d{1,2}(?:\s|$))|\d{1,4}\s*(?:[、,，;；)）]|[:：](?!\d))|\d{1,4}号?(?:[:：](?!\d)|\s|$)"
    r"|[(（\[【]\d{1,4}[)）\]】]|[①-⑳㉑-㉟]|[一二三四五六七八九十]{1,3}[、.．])"
)
_NUMBERED = re.compile(rf"(?!00){_NUMBER}[\s.、]*")
# Where an entry begins within a line, as in "1.张三 2.李四", "1.Tom88 2.李四" and "1.张三2.李四".
_NEXT_NUMBER = re.compile(
    r"(?<=[^\d\s])[\s、，,；;]+(?=\d{1,4}[.．、)）](?!\d)|[①-⑳㉑-㉟])"
    rf"|(?<=\d)\s+(?=\d{{1,4}}[.．、)）](?!\d))|(?<=[{_HAN}])(?=\d{{1,2}}[.．][{_HAN}])"
)
_BARE_NUMBER = re.compile(r"(\d{1,4})(?=\D)(?:号|\ufe0f?\u20e3|\s*[-\uff0d\u2013\u2014])?")
_LEAD_IN = re.compile(r"^(?:名单|报名|成员|参加|今晚|names?|players?|members?|roster)[^:：]{0,6}[:：]", re.IGNORECASE)
_DRESSING = re.compile(r"^(?:[-*]\s+|[•·●@＠\"“]\s*)+|(?:\s*[+＋]\s*\d|[。\"”])+$")
_NAME_HEADINGS = {"姓名", "名字", "昵称", "玩家", "成员", "名单", "name", "names", "nickname", "player", "players"}
_HEADINGS = {*_NAME_HEADINGS, "序号"}
# A name of two characters is often padded, as in 张 三, to line up with longer ones.
_PADDED = re.compile(f"([{_HAN}])[ \u3000]+([{_HAN}])")
_PADDED_CELL = re.compile(f"(?<![{_HAN}\u3000])([{_HAN}])\u3000([{_HAN}])(?![{_HAN}\u3000])")
_FIGURES = re.compile(r"[\d\s+\-/.:]+")


@dataclass
class Reading:
    names: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    too_long: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # Headings, and the text around a numbered list.

    @property
    def doubtful(self) -> list[str]:
        """Those that may be two names, or a name and a remark."""
        return [name for name in self.names if re.search(r"[ (（:：/／]", name)]


def read(pasted: str) -> Reading:
    reading, seen = Reading(), set()
    typed, other_cells = _column_of_names([line for line in pasted.splitlines() if line.strip()])
    lines = [line for raw in typed if (line := _visible(raw))]
    entries, other_lines = _numbered_entries(lines)
    reading.skipped = other_cells + other_lines
    is_numbered = entries is not None
    rows = [_cells(_LEAD_IN.sub("", line)) for line in (lines if entries is None else entries)]
    is_one_run = sum(map(len, rows)) == 1
    for row in rows:
        if not is_numbered and row and (name_key(row[0]) in _HEADINGS or row[0].startswith(("#", "＃"))):
            reading.skipped.append(" ".join(row))
            continue
        for cell in row:
            if len(row) > 1 and _is_a_figure(cell, rows):
                reading.skipped.append(cell)
                continue
            for name in [cell] if is_numbered else _split_at_spaces(cell, is_one_run):
                kept = reading.too_long if len(name) > NAME_LENGTH else reading.names
                (reading.repeated if name_key(name) in seen else kept).append(name)
                seen.add(name_key(name))
    return reading


def _column_of_names(lines: list[str]) -> tuple[list[str], list[str]]:
    """Of a table whose headings say which column holds the names: that column, and the other cells."""
    rows = list(csv.reader(lines, delimiter="\t" if lines and "\t" in lines[0] else ","))
    headings = [name_key(cell) for cell in rows[0]] if len(rows) > 1 else []
    column = next((place for place, heading in enumerate(headings) if heading in _NAME_HEADINGS), None)
    if column is None or len(headings) == 1:
        return lines, []
    names = [row.pop(column) for row in rows if column < len(row)]
    return names, [text for row in rows if (text := clean_name(" ".join(row)))]


def _visible(line: str) -> str:
    """Tabs are kept, and so is a run of spaces, which sets columns apart just as a tab does."""
    if padded := _PADDED.fullmatch(line.strip()):
        return "".join(padded.groups())
    line = _PADDED_CELL.sub(r"\1\2", line)
    return "\t".join(filter(None, map(clean_name, re.split(r"\t|\s{2,}|(?=\s[@＠])", line))))


def _numbered_entries(lines: list[str]) -> tuple[list[str] | None, list[str]]:
    """What follows each number, and the other lines. None if this is not a numbered list."""
    parts = [part for line in lines for part in _NEXT_NUMBER.split(_LEAD_IN.sub("", line).strip())]
    marks = [_NUMBERED.match(part) for part in parts]
    bare = [_BARE_NUMBER.match(part) for part in parts]
    if _counts_up(bare):  # Only then is "1张三" a number and a name, where "3哥" is a name.
        marks = [mark or number for mark, number in zip(marks, bare, strict=True)]
    is_sign_up = any("接龙" in line for line in lines)
    numbered = sum(bool(mark and part[mark.end() :]) for part, mark in zip(parts, marks, strict=True))
    if numbered < (1 if is_sign_up or len(parts) == 1 else 2):
        return None, []
    entries: list[str] = []
    others: list[str] = []
    for part, mark in zip(parts, marks, strict=True):
        (entries if mark else others).append(part[mark.end() :] if mark else part)
    return entries, others


def _counts_up(marks: list[re.Match[str] | None]) -> bool:
    numbers = [int(mark[1]) for mark in marks if mark]
    return len(numbers) > 1 and numbers[0] == 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _cells(line: str) -> list[str]:
    return [name for cell in _SEPARATORS.split(line) if (name := clean_name(_DRESSING.sub("", cell.strip())))]


def _is_a_figure(cell: str, rows: list[list[str]]) -> bool:
    """A phone number or a date in a table's other column. In a single line of names, 007 is one of them."""
    return len(rows) > 1 and bool(_FIGURES.fullmatch(cell))


def _split_at_spaces(cell: str, is_one_run: bool) -> list[str]:
    """张三 李四 are two people, and Mary Ann is one."""
    words = cell.split()
    with_han = sum(bool(re.search(f"[{_HAN}]", word)) for word in words)
    is_list = with_han == len(words) or (len(words) > 2 and (with_han or is_one_run or len(cell) > NAME_LENGTH))
    return [name for word in words if (name := clean_name(word))] if is_list else [cell]
