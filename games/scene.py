"""A room as it stands, loaded once for a request, under the lock that keeps its running game consistent."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import connection

from . import running
from .engine.game import Game
from .engine.words import RefusedError, _
from .models import Match, Player, Room, Seat
from .running import Running

_LOCKS = [threading.RLock() for _stripe in range(257)]


@dataclass
class Scene:
    room: Room
    seats: list[Seat]  # Everyone in the room, those without a number too.

    @classmethod
    def load(cls, code: str, *, for_update: bool = False) -> "Scene":
        rooms = Room.objects.select_related("judge", "match")
        if for_update and connection.features.has_select_for_update:
            # Locked first and read afterwards: a join made while waiting for the lock would show the old match.
            list(Room.objects.select_for_update().filter(code=code).values_list("pk"))
        room = rooms.get(code=code)
        return cls(room, list(room.seats.select_related("player")))

    def reload_seats(self) -> None:
        self.seats = list(self.room.seats.select_related("player"))

    @property
    def seated(self) -> dict[int, Seat]:
        return dict(sorted((seat.number, seat) for seat in self.seats if seat.number))

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.number is None]

    def seat_of(self, player: Player | None) -> Seat | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.pk), None)

    @property
    def is_live(self) -> bool:
        room = self.room
        return room.match is not None and room.match.ending is None and not room.closed

    @property
    def match(self) -> Match:
        if self.room.match is None:
            raise RefusedError(_("No game is being played."))
        return self.room.match

    @cached_property
    def running(self) -> Running:
        if not self.is_live:
            raise RefusedError(_("No game is being played."))
        return running.get(self.match)

    @property
    def game(self) -> Game:
        return self.running.game

    def drop_game(self) -> None:
        self.__dict__.pop("running", None)
        if self.room.match:
            running.forget(self.room.match)


def lock_of(code: str) -> AbstractContextManager[bool]:
    return _LOCKS[hash(code) % len(_LOCKS)]


@contextmanager
def reading(code: str) -> Iterator[Scene]:
    with lock_of(code):
        yield Scene.load(code)
