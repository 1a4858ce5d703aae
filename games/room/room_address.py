"""The origin in a room's links and QR codes. Cookies are per host, so changing it strands the seated phones.

A change is certain if the server saw that it lost the old address. Otherwise it is only inferred from the Host header
of the judge's request, which a playing host can choose freely. The change is stored as an "address" notice:
`Notice.name` is the old origin, and `Notice.seats` are the seats that are certainly cut off.
"""

from collections.abc import Iterable
from urllib.parse import urlsplit

from games.common import addresses
from games.models import Room, Seat
from games.room import notices
from games.room.loaded_room import Scene
from games.room.notices import Notice


def choose(scene: Scene, origin: str) -> None:
    """Sets the room's origin without stranding any phone, for when the old origin still works."""
    scene.room.update(origin=origin, origin_is_own=urlsplit(origin).hostname in addresses.lan_addresses())


def follow(scene: Scene, origin: str, *, is_certain: bool) -> None:
    """Sets the room's origin when the old one has stopped working: marks the phones as stranded and posts a notice."""
    room, seats = scene.room, phones(scene)
    if all(seat.is_stranded for seat in seats):
        # No phone uses the origin being replaced, so the previous notice still names the phones' origin.
        if origin == former_origin(room):
            stop_waiting(scene)
    elif room.origin not in ("", origin):
        room.seats.filter(pk__in=[seat.pk for seat in seats]).update(is_stranded=True)
        cut_off = [seat.number for seat in seats if seat.number and is_certain]
        notices.tell_table(scene, "address", cut_off, room.origin)
        scene.reload_seats()
    choose(scene, origin)


def phones(scene: Scene) -> list[Seat]:
    """Seats with a device, except the judge's: her page is already at the new address, or on the server itself."""
    return [seat for seat in scene.seats if seat.device_id not in (None, scene.room.judge_id)]


def _last_change(room: Room) -> Notice | None:
    return next((notice for notice in reversed(notices.of(room)) if notice.what == "address"), None)


def former_origin(room: Room) -> str:
    change = _last_change(room)
    return change.name if change else ""


def is_change_certain(room: Room) -> bool:
    change = _last_change(room)
    return bool(change and change.seats)


def stranded(scene: Scene) -> list[Seat]:
    """The players who have not reclaimed their seats since the address changed."""
    return [seat for seat in scene.seats if seat.is_stranded and seat.number]


def stop_waiting(scene: Scene, seats: Iterable[Seat] | None = None) -> None:
    """Clears `is_stranded` on these seats, or by default on all."""
    chosen = [seat.pk for seat in (scene.seats if seats is None else seats)]
    scene.room.seats.filter(pk__in=chosen).update(is_stranded=False)
    scene.reload_seats()
