"""Whose phone has been heard from lately. It lives in the cache, which Redis can share between processes."""

from collections.abc import Sequence
from typing import NamedTuple

from django.core.cache import cache

from games.common import redis_outage
from games.room import room_address
from games.room.clocks import lost_time
from games.room.loaded_room import Scene

SECONDS = 12


class Roll(NamedTuple):
    """What a socket must know of its room to answer a heartbeat. A push carries it, so it is plain data."""

    judge_id: int | None = None
    phones: Sequence[Sequence[int]] = ()  # A seat number and a player id for each.
    # A host who is playing is not told who is away: with eyes closed, the phones that wake are those being called.
    tells_who_is_away: bool = False
    eyes_closed: bool = False
    awaits_return: bool = False  # The address has changed, and some player has not been let in again.
    awaits_voice: bool = False  # Only the device that speaks can call this step.


def roll_of(scene: Scene) -> Roll:
    room = scene.room
    phones = tuple((number, seat.device_id) for number, seat in scene.seated.items() if seat.device_id)
    tells_who_is_away, awaits_return = not (room.judge_plays and scene.is_live), bool(room_address.stranded(scene))
    eyes_closed, awaits_voice = lost_time.eyes_are_closed(scene), lost_time.awaits_voice(scene)
    return Roll(room.judge_id, phones, tells_who_is_away, eyes_closed, awaits_return, awaits_voice)


def _key(code: str, device_id: int) -> str:
    return f"here:{code}:{device_id}"


def check_in(code: str, device_id: int, roll: Roll, host: str) -> list[int] | None:
    """Notes that this player is here, at this host name. Only the judge gets back the seats that are not."""
    return redis_outage.attempt(lambda: _check_in(code, device_id, roll, host))


def _check_in(code: str, device_id: int, roll: Roll, host: str) -> list[int] | None:
    cache.set(_key(code, device_id), host, SECONDS)
    if device_id != roll.judge_id or not roll.tells_who_is_away:
        return None
    here = cache.get_many([_key(code, phone) for _number, phone in roll.phones])
    return [number for number, phone in roll.phones if _key(code, phone) not in here]


def hosts(scene: Scene) -> dict[int, str]:
    """The host name that each device in the room calls, by its id, if it has been heard from lately."""
    keys = {_key(scene.room.code, seat.device_id): seat.device_id for seat in scene.seats if seat.device_id}
    return {keys[key]: host for key, host in (redis_outage.attempt(lambda: cache.get_many(keys)) or {}).items()}


def connected(scene: Scene) -> set[int]:
    return set(hosts(scene))


def check_out(code: str, *device_ids: int) -> None:
    redis_outage.attempt(lambda: cache.delete_many([_key(code, device_id) for device_id in device_ids]))
