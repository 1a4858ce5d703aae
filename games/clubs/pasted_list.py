"""The preview of a pasted list as form fields: a tick and a text for each piece."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from games.clubs.pasted_names import Proposal
from games.common.names import clean_name, name_key
from games.engine.words import _
from games.models import NAME_LENGTH

MOST_PIECES = 3000  # Each posts two fields, which `DATA_UPLOAD_MAX_NUMBER_FIELDS` must allow for.
TICK, TEXT = "take-", "name-"


@dataclass
class Piece:
    number: int
    text: str
    is_ticked: bool
    remark: str = ""

    @property
    def is_too_long(self) -> bool:
        return self.is_ticked and len(clean_name(self.text)) > NAME_LENGTH


class PreviewRow(NamedTuple):
    pieces: list[Piece]
    rest: str


def proposed(entries: Iterable[Proposal], listed: Container[str]) -> list[PreviewRow]:
    """Ticks each new name once. `listed` holds the keys of the names on the roster."""
    numbers, seen, rows = count(), set(), []
    for entry in entries:
        first, *others = pieces = [Piece(next(numbers), text, is_ticked=False) for text in entry.pieces]
        for piece in others:
            piece.remark = _("Left out")
        if not (entry.is_name and (key := name_key(first.text))):
            first.remark = _("Left out")
        elif key in listed:
            first.remark = _("Already on the roster")
        elif key in seen:
            first.remark = _("Listed twice")
        else:
            first.is_ticked = True
            seen.add(key)
        rows.append(PreviewRow(pieces, entry.rest))
    return rows


def restore(pieces: Iterable[Piece], posted: Mapping[str, str]) -> None:
    """Puts back the organiser's ticks and edits from the posted form."""
    for piece in pieces:
        piece.text = posted.get(f"{TEXT}{piece.number}", piece.text)
        piece.is_ticked = f"{TICK}{piece.number}" in posted


def ticked(posted: Mapping[str, str]) -> list[str]:
    return [posted.get(TEXT + field.removeprefix(TICK), "") for field in posted if field.startswith(TICK)]
