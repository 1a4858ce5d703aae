"""Whose phone has been heard from lately. It lives in the cache, which Redis can share between processes."""

from collections.abc import Sequence
from typing import Any

from django.core.cache import cache

from games.network import redis_outage
from games.state.loaded_room import Scene

SECONDS = 12

# A roll is the judge's player id and a (seat number, player id) pair for each phone. A push carries it, so it is
# plain data.
Roll = Sequence[Any]


def roll_of(scene: Scene) -> Roll:
    return scene.room.judge_id, tuple((n, seat.player_id) for n, seat in scene.seated.items() if seat.player_id)


def _key(code: str, player_id: int) -> str:
    return f"here:{code}:{player_id}"


def check_in(code: str, player_id: int, roll: Roll) -> list[int] | None:
    """Notes that this player is here. The judge, and only she, gets back the seats that are not."""
    return redis_outage.attempt(lambda: _check_in(code, player_id, roll))


def _check_in(code: str, player_id: int, roll: Roll) -> list[int] | None:
    cache.set(_key(code, player_id), True, SECONDS)
    judge_id, phones = roll
    if player_id != judge_id:
        return None
    here = cache.get_many([_key(code, phone) for _number, phone in phones])
    return [number for number, phone in phones if _key(code, phone) not in here]


def check_out(code: str, player_id: int) -> None:
    redis_outage.attempt(lambda: cache.delete(_key(code, player_id)))
