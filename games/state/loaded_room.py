"""Loading a room for one request, and the lock that lets one thread at a time use its live game."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db import connection

from games.engine.game import Game
from games.engine.words import RefusedError, _
from games.models import Match, Player, Room, Seat
from games.state import live_games, plain_sql
from games.state.live_games import Running
from games.state.snapshot import snapshot

_LOCKS = [threading.RLock() for _stripe in range(257)]
_JUDGE, _PLAYER = Room.judge.field, Seat.player.field


@dataclass
class Scene:
    """A room as loaded for one request: its row, everyone in it, and its latest match with the live game.

    It is true only while the room's lock is held. Get one from `reading`, or from `room_transaction.changing` in order
    to change the room. It reaches every secret, so it must never be handed to a template.
    """

    room: Room
    seats: list[Seat]  # Everyone in the room, those without a number too.

    @classmethod
    def load(cls, code: str, *, for_update: bool = False) -> "Scene":
        lock = " FOR UPDATE" if for_update and connection.features.has_select_for_update else ""
        for room in plain_sql.select(Room, f"code = %s{lock}", [code]):
            room.match = next(iter(plain_sql.select(Match, "id = %s", [room.match_id])), None)
            scene = cls(room, [])
            scene.reload_seats()
            return scene
        raise Room.DoesNotExist

    def reload_seats(self) -> None:
        room = self.room
        self.seats = plain_sql.select(Seat, "room_id = %s ORDER BY id", [room.pk])
        ids = [room.judge_id, *(seat.player_id for seat in self.seats if seat.player_id)]
        condition = f"id IN ({', '.join(['%s'] * len(ids))})"
        players = {player.pk: player for player in plain_sql.select(Player, condition, ids)}
        _JUDGE.set_cached_value(room, players[room.judge_id])
        for seat in self.seats:
            _PLAYER.set_cached_value(seat, players.get(seat.player_id or 0))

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
        return live_games.get(self.match)

    @property
    def game(self) -> Game:
        return self.running.game

    def drop_game(self) -> None:
        """Forgets the game held in memory, so that the next use replays it from the log."""
        self.__dict__.pop("running", None)
        if self.room.match:
            live_games.forget(self.room.match)


def lock_of(code: str) -> AbstractContextManager[bool]:
    """Rooms share a fixed set of locks, so that the set does not grow with the number of rooms."""
    return _LOCKS[hash(code) % len(_LOCKS)]


@contextmanager
def reading(code: str) -> Iterator[Scene]:
    """The room as of one moment, even if another process changes or deletes it meanwhile."""
    with lock_of(code), snapshot():
        yield Scene.load(code)
