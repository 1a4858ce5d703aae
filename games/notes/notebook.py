"""A player's private notes on each seat. They never reach the engine, a sheet or a push.

Notes belong to a device, like every other right, so taking somebody's name gives no access to them. They follow a
person to his next phone, and a substitute starts with none.
"""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from games.common.vocabulary import Act
from games.models import Appearance, Device, Match, Note, Seat

GUESS = "guess"  # The writer's opinion. The other marks record what was said aloud.
GOOD, WOLF = "good", "wolf"  # A guess is one of these, or the key of a card.
CHECKS = (Act.GOOD_CHECK, Act.WOLF_CHECK)  # A check mark's values are the seats that announced it.
MARKS = (GUESS, Act.CLAIM, *CHECKS, Act.SAVED)
LIVE_NOTES = Q(match__ending__isnull=True)  # These move to another device only in `move_with_seat`.


def _writer(match: Match, seat: Seat) -> dict[str, Any]:
    """The fields that identify a note's writer. They include the seat number, since a phone may change hands."""
    return {"match": match, "device_id": seat.device_id, "number": seat.number}


def kept_by(match: Match, seat: Seat) -> dict[int, Note]:
    """This seat's notes, keyed by the number of the seat that each note is about."""
    return {note.about: note for note in Note.objects.filter(**_writer(match, seat))}


def left_on(match: Match, device: Device) -> list[Note]:
    """A device's notes from a finished game. If it changed hands in that game, only its last holder's are given."""
    notes = list(Note.objects.filter(match=match, device=device).order_by("-pk"))
    return sorted((note for note in notes if note.number == notes[0].number), key=lambda note: note.about)


def marks_of(note: Note) -> dict[str, list[str]]:
    """A note's marks, less any guess about its writer's own seat: he knows that card."""
    return {kind: values for kind, values in note.marks.items() if kind != GUESS or note.about != note.number}


def _for_change(match: Match, seat: Seat, about: int) -> Note:
    return Note.objects.select_for_update().get_or_create(about=about, **_writer(match, seat))[0]


@transaction.atomic
def mark(match: Match, seat: Seat, about: int, kind: str, value: str, *, is_on: bool) -> None:
    """Sets or clears a mark. Idempotent, so a tap can safely be resent."""
    note = _for_change(match, seat, about)
    # Several seers may check one player, but each gives him one result.
    for other in CHECKS if is_on and kind in CHECKS else (kind,):
        note.marks[other] = [kept for kept in note.marks.get(other, []) if kept != value]
    if is_on:
        note.marks[kind] = [*note.marks[kind], value] if kind in CHECKS else [value]
    note.update(marks={key: values for key, values in note.marks.items() if values})


@transaction.atomic
def write_line(match: Match, seat: Seat, about: int, line: str) -> None:
    _for_change(match, seat, about).update(line=line)


def move_with_seat(seat: Seat, device: Device) -> None:
    """Moves a seat's notes to its new device. Only the room's latest game matters, since it can be reopened."""
    match = seat.room.match_id
    numbers = Appearance.objects.filter(match=match, person=seat.person_id).values("number")
    his = Note.objects.filter(match=match, number__in=numbers)
    moving = his.filter(device=seat.device_id)
    his.filter(device=device, about__in=list(moving.values_list("about", flat=True))).delete()
    moving.update(device=device)


def erase(device: Device, games: QuerySet[Appearance]) -> None:
    """Deletes this device's notes from finished games, including notes that moved with his seat in one of `games`."""
    Note.objects.filter(device=device, match__ending__isnull=False).delete()
    for entry in games.exclude(device=device):
        Note.objects.filter(match=entry.match_id, number=entry.number, device=entry.device_id).delete()
