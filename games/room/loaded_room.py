"""Loading a room for one request, and the lock that lets one thread at a time use its live game."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import connection

from games.common.snapshot import snapshot
from games.engine.game import Game
from games.engine.words import RefusedError, _
from games.models import Device, Match, Room, Seat
from games.room import live_games
from games.room.live_games import Running

_LOCKS = [threading.RLock() for _stripe in range(257)]
_DEVICES = (
    "SELECT * FROM games_device WHERE id IN (SELECT %s UNION SELECT device_id FROM games_seat WHERE room_id = %s)"
)


@dataclass
class Scene:
    """A room as loaded for one request: its row, everyone in it, and its latest match with the live game.

    It is valid only while the room's lock is held. Get one from `reading`, or from `room_transaction.changing` in order
    to change the room. It exposes every secret, so it must never be passed to a template.
    """

    room: Room
    seats: list[Seat]  # Includes spectators, whose `number` is None.

    @classmethod
    def load(cls, code: str, *, for_update: bool = False) -> "Scene":
        """Every tap runs this, and the ORM takes longer to build a query than the database takes to answer it.

        The match is not joined: after waiting for a row lock, PostgreSQL rereads that row but not those joined to it.
        """
        lock = " FOR UPDATE" if for_update and connection.features.has_select_for_update else ""
        room = next(iter(Room.objects.raw("SELECT * FROM games_room WHERE code = %s" + lock, [code])), None)
        if room is None:
            raise Room.DoesNotExist
        if room.match_id:
            room.match = Match.objects.raw("SELECT * FROM games_match WHERE id = %s", [room.match_id])[0]
        scene = cls(room, [])
        scene.reload_seats()
        return scene

    def reload_seats(self) -> None:
        room = self.room
        self.seats = list(Seat.objects.raw("SELECT * FROM games_seat WHERE room_id = %s ORDER BY id", [room.pk]))
        devices = {device.pk: device for device in Device.objects.raw(_DEVICES, [room.judge_id, room.pk])}
        room.judge = devices[room.judge_id]
        for seat in self.seats:
            if seat.device_id in devices:
                seat.device = devices[seat.device_id]

    @property
    def seated(self) -> dict[int, Seat]:
        return dict(sorted((seat.number, seat) for seat in self.seats if seat.number))

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.number is None]

    @property
    def bot_seats(self) -> list[int]:
        return sorted(seat.number for seat in self.seats if seat.is_bot and seat.number)

    @property
    def is_solo(self) -> bool:
        """Whether the host plays with nobody but bots. Such a game has no clock."""
        return self.room.judge_plays and len(self.bot_seats) == self.room.size - 1

    def seat_of(self, device: Device | None) -> Seat | None:
        return next((seat for seat in self.seats if device and seat.device_id == device.pk), None)

    @property
    def is_live(self) -> bool:
        match = self.room.match
        return match is not None and match.ending is None and not self.room.closed

    @property
    def match(self) -> Match:
        if (match := self.room.match) is None:
            raise RefusedError(_("No game is being played."))
        return match

    @cached_property
    def running(self) -> Running:
        if not self.is_live:
            raise RefusedError(_("No game is being played."))
        return live_games.get(self.match)

    @property
    def game(self) -> Game:
        return self.running.game

    def drop_game(self) -> None:
        """Forgets the game held in memory, so that the next use replays it from the log."""
        self.__dict__.pop("running", None)
        if self.room.match:
            live_games.forget(self.room.match)

    def run(self, hooks: Iterable["Hook"]) -> None:
        for hook in hooks:
            hook(self)


Hook = Callable[[Scene], None]  # A subject's callback. Runs in the transaction; may raise `RefusedError`.


def lock_of(code: str) -> AbstractContextManager[bool]:
    """The room's in-process lock. Locks are striped, so that their number does not grow with the number of rooms."""
    return _LOCKS[hash(code) % len(_LOCKS)]


@contextmanager
def reading(code: str) -> Iterator[Scene]:
    """Locks the room and reads it in one database snapshot, unaffected by other processes' writes."""
    with lock_of(code), snapshot():
        yield Scene.load(code)
