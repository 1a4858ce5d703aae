"""Telling people about a change of device or a backup. It is kept beside the action log, so no undo hides it."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from games.models import Player, Room, SeatLoss
from games.state.loaded_room import Scene

MOST_KEPT = 30


class Notice(NamedTuple):
    what: str  # A key of `wording.notices.NOTICES`.
    seats: list[int]
    at: float
    name: str = ""  # Of somebody who has no seat's number.


def of(room: Room) -> list[Notice]:
    """Oldest first."""
    return [Notice(*stored) for stored in room.notices]


def tell_table(scene: Scene, what: str, seats: Iterable[int] = (), name: str = "") -> None:
    add(scene.room, [Notice(what, sorted(seats), time.time(), name)])


def add(room: Room, news: Iterable[Notice]) -> None:
    room.notices = [*room.notices, *map(list, news)][-MOST_KEPT:]
    room.save(update_fields=["notices"])


def seat_lost(scene: Scene, player: Player | None, reason: str, number: int | None = None) -> None:
    """Tells a device why it has lost its place, until it has one again. `reason` is in `wording.notices.LOSSES`."""
    if player:
        SeatLoss.objects.update_or_create(room=scene.room, player=player, defaults={"reason": reason, "number": number})
