"""Which devices have sent a recent heartbeat or poll. It is kept in the cache, which Redis shares between processes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.core.cache import cache

from games.common import redis_outage
from games.room import room_address
from games.room.clocks import calling, lost_time
from games.room.loaded_room import Scene

SECONDS = 12  # A device counts as offline this long after its last check-in.


class Roll(NamedTuple):
    """The room state that a socket needs to answer heartbeats without a query. Plain data, since pushes carry it."""

    judge_id: int | None = None
    phones: Sequence[Sequence[int]] = ()  # (seat number, device id) pairs.
    # False for a host during a game. With eyes closed a phone comes online at its role's call, which reveals the role.
    tells_who_is_away: bool = False
    eyes_closed: bool = False
    awaits_return: bool = False  # The server's address has changed, and some player has not yet reclaimed his seat.
    awaits_voice: bool = False  # Eyes are closed and there is no judge, so play needs the device that speaks.
    speaker: str = ""  # The cookie hash of the device that speaks.
    origin: str = ""  # Where the players' phones reach the server, if there are any and the address is its own.


def roll_of(scene: Scene) -> Roll:
    room = scene.room
    phones = tuple((number, seat.device_id) for number, seat in scene.seated.items() if seat.device_id)
    tells_who_is_away, awaits_return = not (room.judge_plays and scene.is_live), bool(room_address.stranded(scene))
    eyes_closed, awaits_voice = lost_time.eyes_are_closed(scene), calling.awaits_voice(scene)
    speaker = room.voice["cookie_hash"] if room.voice else ""
    origin = room.origin if room.origin_is_own and any(phone != room.judge_id for _number, phone in phones) else ""
    return Roll(room.judge_id, phones, tells_who_is_away, eyes_closed, awaits_return, awaits_voice, speaker, origin)


def is_secret(scene: Scene) -> bool:
    """Whether no player may learn who is online. With eyes closed, the phones that wake are those being called."""
    return scene.room.judge_plays and scene.is_live and scene.match.closes_eyes


def _key(code: str, device_id: int) -> str:
    return f"here:{code}:{device_id}"


def check_in(code: str, device_id: int, roll: Roll, host: str) -> list[int] | None:
    """Marks a device as online, with the host name that it used. For the judge, it returns the offline seats."""
    return redis_outage.attempt(lambda: _check_in(code, device_id, roll, host))


def _check_in(code: str, device_id: int, roll: Roll, host: str) -> list[int] | None:
    cache.set(_key(code, device_id), host, SECONDS)
    if device_id != roll.judge_id or not roll.tells_who_is_away:
        return None
    here = cache.get_many([_key(code, phone) for _number, phone in roll.phones])
    return [number for number, phone in roll.phones if _key(code, phone) not in here]


def hosts(scene: Scene) -> dict[int, str]:
    """For each online device in the room, by its id: the host name by which it reaches the server."""
    keys = {_key(scene.room.code, seat.device_id): seat.device_id for seat in scene.seats if seat.device_id}
    return {keys[key]: host for key, host in (redis_outage.attempt(lambda: cache.get_many(keys)) or {}).items()}


def offline_among(members: Iterable[tuple[str, int]]) -> set[tuple[str, int]] | None:
    """Each member is a room's code and a device's id. None if there is no telling, because Redis is down."""
    keys = {_key(*member): member for member in members}
    online = redis_outage.attempt(lambda: cache.get_many(keys))
    return None if online is None else {member for key, member in keys.items() if key not in online}


def check_out(code: str, *device_ids: int) -> None:
    redis_outage.attempt(lambda: cache.delete_many([_key(code, device_id) for device_id in device_ids]))
