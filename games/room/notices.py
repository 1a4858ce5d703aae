"""Announcements about events outside the game, such as a seat moving to another device.

They are stored on the room, not in the action log, so an undo cannot hide them.
"""

import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.utils.translation import gettext

from games.common.narration import seat_names
from games.engine.words import _
from games.models import Device, Room, SeatLoss
from games.room.access import Viewer
from games.room.loaded_room import Scene

MOST_KEPT = 30


class Notice(NamedTuple):
    what: str  # A key of `WORDINGS`.
    seats: list[int]
    at: float
    name: str = ""  # Names the person concerned, if there is no seat number.

    @property
    def text(self) -> str:
        seats = seat_names(self.seats)
        who = seats if self.seats else self.name or gettext("the stream's screen")
        return gettext(WORDINGS[self.what].text).format(seats=seats, who=who)


class Wording(NamedTuple):
    text: str  # May contain the placeholders {seats} and {who}.
    is_for: Callable[[Viewer], bool] = lambda viewer: True  # Who sees it in the strip. The history shows it to all.
    repeats: bool = True  # If false, the strip shows only the later of two in a row.
    ends_with_game: bool = False  # If true, the strip shows it only while the game that it was told in goes on.


# The keys are stored, so never rename one. `games/site.py` adds the subjects' wordings.
WORDINGS = {
    "reopened": Wording(
        _("The last game is reopened, and its judge is back. There is a new recovery link in her menu.")
    ),
    "address": Wording(
        _("The server's address has changed. If your page stops, scan the new QR code."),
        lambda viewer: viewer.seat is not None and viewer.seat.is_stranded,
    ),
}


def of(room: Room) -> list[Notice]:
    """Oldest first."""
    return [Notice(*stored) for stored in room.notices]


def tell_table(scene: Scene, what: str, seats: Iterable[int] = (), name: str = "") -> None:
    add(scene.room, [Notice(what, sorted(seats), time.time(), name)])


def add(room: Room, news: Iterable[Notice]) -> None:
    room.update(notices=[*room.notices, *map(list, news)][-MOST_KEPT:])


def seat_lost(scene: Scene, device: Device | None, reason: str, number: int | None = None) -> None:
    """Records why a device lost its seat, to show until it has another. `reason` is a key of `people.strip.LOSSES`."""
    if device:
        SeatLoss.objects.update_or_create(room=scene.room, device=device, defaults={"reason": reason, "number": number})
