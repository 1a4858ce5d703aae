"""Cuts a line into the phrases that are recorded, so that a few hundred clips can say every line.

A seat is a phrase of its own, never a bare number: "3号玩家", "seat 3". Most other values stay in their phrase.
"""

import re
from collections.abc import Mapping
from string import Formatter
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import get_language, gettext

from games.common import narration
from games.engine.words import Line

CUT = "|"
# The silence after a phrase, in milliseconds, by the mark that it ends with.
PAUSES = dict.fromkeys(",，、", 160) | dict.fromkeys(":：;；", 280) | dict.fromkeys(".。?？!！—", 380)
JOIN_MS = 50
BEFORE_SEAT_MS = 200  # With less, 是 runs into the number, and "是八号" is heard as "十八号".
MARKS = "".join(PAUSES)


class Phrase(NamedTuple):
    text: str
    pause_ms: int


class Diction(NamedTuple):
    """How one language says numbers aloud, and where its lines are cut."""

    seat: str
    votes: str
    recuts: tuple[tuple[str, str], ...]  # Regex substitutions, applied after a line has been cut at its seats.


DICTIONS = {
    "zh-hans": Diction(
        "{n}号玩家",
        "得{n:g}票",
        (
            (r"(^|[|，。；])(请|从|请在|与|代替|投给)\|", r"\1|\2"),  # These are too short to be recorded alone.
            (r"\|发言。", "发言。"),  # The commonest line is recorded whole.
            (r"\|(平票。|弃票|自爆。|决斗。)", r"\1"),  # Alone they are misheard: 弃票 as 七票, 自爆 as 四报.
            (r"(第\d+位)", r"\1|"),
        ),
    ),
    "en": Diction(
        "seat {n}",
        "with {n:g} votes",
        (
            (r"\| for \|", "|voted for "),  # Between two numbers, "for" alone sounds like a third.
            (r"^Ballots:", "The ballots:"),  # Alone, the word is heard as "balance".
            (r"with 1 votes", "with 1 vote"),
            (r" (number \d+),", r"|\1,|"),
        ),
    ),
}


def phrases(line: Line) -> list[Phrase]:
    """What is said for a line, in the active language."""
    diction = DICTIONS[get_language() or settings.LANGUAGE_CODE]
    text = _marked(narration.translated(line.text), dict(line.args), diction)
    for pattern, replacement in diction.recuts:
        text = re.sub(pattern, replacement, text)
    found: list[Phrase] = []
    for piece in text.split(CUT):
        words = piece.lstrip(MARKS + " ")
        if found and (mark := piece.strip()[:1]) in PAUSES:
            found[-1] = found[-1]._replace(pause_ms=PAUSES[mark])
        if words := words.strip():
            pause = PAUSES.get(words[-1], BEFORE_SEAT_MS if words.endswith("是") else JOIN_MS)
            found.append(Phrase(words, pause))
    return found


def _marked(template: str, values: Mapping[str, Any], diction: Diction) -> str:
    """The filled template, with `CUT` markers around each value that is recorded as a separate clip."""
    return "".join(
        words + (_value(name, values[name], diction) if name else "")
        for words, name, _format, _conversion in Formatter().parse(template)
    )


def _value(name: str, value: Any, diction: Diction) -> str:
    if name == "ballots":
        return ";".join(
            _marked(
                gettext("{voters} for {seat}") if target else gettext("{voters} abstained"),
                {"voters": voters, "seat": target},
                diction,
            )
            + CUT
            for target, voters in narration.ballot_groups(value).items()
        )
    if name == "totals":
        ranked = sorted(value, key=lambda total: -total[1])
        return ";".join(_value("seat", seat, diction) + diction.votes.format(n=votes) + CUT for seat, votes in ranked)
    if name in narration.FIELDS:
        return narration.FIELDS[name](value) + (CUT if name == "winner" else "")
    if name == "n" or name.startswith("n_"):
        return str(value)
    seats = [value] if isinstance(value, int) else value
    return ",".join(CUT + diction.seat.format(n=seat) + CUT for seat in seats) or gettext("nobody")
