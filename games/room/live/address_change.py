"""Decides whether a room's address really changed, from which phones are still connected. It probes no address."""

from urllib.parse import urlsplit

from django.conf import settings

from games.common import addresses
from games.models import Seat
from games.room import room_address
from games.room.clocks import lost_time
from games.room.live import presence
from games.room.loaded_room import Scene


def follow_lost_address(scene: Scene, origin: str) -> None:
    """Moves the room to `origin` when the server has certainly lost the room's old address."""
    room_address.follow(scene, origin, is_certain=True)
    # Clear the phones' presence, so that any later check-in proves that the phone can still reach the server.
    presence.check_out(scene.room.code, *(seat.device_id for seat in room_address.phones(scene) if seat.device_id))


def follow_judge(scene: Scene, origin: str, *, is_on_server: bool) -> None:
    """Called when the judge loads her page and the room's origin is not among those that her request shows to work."""
    room = scene.room
    if not room.origin:
        room_address.choose(scene, origin)
    elif settings.PUBLIC_URL:
        follow_lost_address(scene, origin)
    elif room.origin_is_own and urlsplit(room.origin).hostname not in addresses.lan_addresses():
        if not is_on_server:  # On the server itself this may be a brief Wi-Fi drop, left to `AddressWatch`.
            follow_lost_address(scene, origin)
    elif not _disproves_change(scene, _heard(scene, room_address.phones(scene)), origin):
        room_address.follow(scene, origin, is_certain=False)


def not_cut_off(scene: Scene) -> list[Seat]:
    """The seats that can stop being marked as stranded, because phones are still connected with their old cookies."""
    stranded = room_address.stranded(scene)
    if not (heard := _heard(scene, stranded)):
        return []
    if room_address.is_change_certain(scene.room) and not lost_time.eyes_are_closed(scene):
        return list(heard)
    return stranded if _disproves_change(scene, heard, scene.room.origin) else []


def release_connected_phones(scene: Scene) -> None:
    """Clears `is_stranded` on the `not_cut_off` seats. If none is left, restores the old origin if phones use it."""
    room, seats = scene.room, not_cut_off(scene)
    hosts, former = _heard(scene, seats).values(), room_address.former_origin(room)
    room_address.stop_waiting(scene, seats)
    if not room_address.stranded(scene):
        room_address.stop_waiting(scene)
        if former and urlsplit(former).netloc in hosts:
            room_address.choose(scene, former)


def _heard(scene: Scene, seats: list[Seat]) -> dict[Seat, str]:
    """Maps each of these seats whose phone is online to the Host header that the phone sends."""
    hosts = presence.hosts(scene)
    return {seat: hosts[seat.device_id] for seat in seats if seat.number and seat.device_id in hosts}


def _disproves_change(scene: Scene, heard: dict[Seat, str], new_origin: str) -> bool:
    """Whether connected phones disprove the address change: a majority does, or one phone on another network address.

    With eyes closed only a majority counts: reacting to one phone would reveal that the role being called is alive.
    """
    if len(heard) * 2 > sum(1 for seat in room_address.phones(scene) if seat.number):
        return True
    others = (host for host in heard.values() if host != urlsplit(new_origin).netloc)
    return not lost_time.eyes_are_closed(scene) and any(not addresses.is_this_computer(host) for host in others)
