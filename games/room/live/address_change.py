"""Weighs a change of address against the phones that can still be heard. No address is ever probed."""

from urllib.parse import urlsplit

from django.conf import settings

from games.common import addresses
from games.models import Seat
from games.room import room_address
from games.room.clocks import lost_time
from games.room.live import presence
from games.room.loaded_room import Scene


def follow_lost_address(scene: Scene, origin: str) -> None:
    """For when the server no longer has the room's address."""
    room_address.follow(scene, origin, is_certain=True)
    # Whoever is heard from now on has some other way to the server.
    presence.check_out(scene.room.code, *(seat.device_id for seat in room_address.phones(scene) if seat.device_id))


def follow_judge(scene: Scene, origin: str, *, is_on_server: bool) -> None:
    """For when the judge has opened her page, and the room's address is not one that her request shows to work."""
    room = scene.room
    if not room.origin:
        room_address.choose(scene, origin)
    elif settings.PUBLIC_URL:
        follow_lost_address(scene, origin)
    elif room.origin_is_own and urlsplit(room.origin).hostname not in addresses.lan_addresses():
        if not is_on_server:  # There the Wi-Fi may only have dropped, which `AddressWatch` waits out.
            follow_lost_address(scene, origin)
    elif not _disproves_change(scene, _heard(scene, room_address.phones(scene)), origin):
        room_address.follow(scene, origin, is_certain=False)


def not_cut_off(scene: Scene) -> list[Seat]:
    """The stranded players for whom nobody need wait, because phones are still heard with their old cookies."""
    stranded = room_address.stranded(scene)
    if not (heard := _heard(scene, stranded)):
        return []
    if room_address.is_change_certain(scene.room) and not lost_time.eyes_are_closed(scene):
        return list(heard)
    return stranded if _disproves_change(scene, heard, scene.room.origin) else []


def release_connected_phones(scene: Scene) -> None:
    """If that leaves nobody stranded, the QR code goes back to the address that the phones still use."""
    room, seats = scene.room, not_cut_off(scene)
    hosts, former = _heard(scene, seats).values(), room_address.former_origin(room)
    room_address.stop_waiting_for(scene, seats)
    if not room_address.stranded(scene):
        room_address.stop_waiting(scene)
        if former and urlsplit(former).netloc in hosts:
            room_address.choose(scene, former)


def _heard(scene: Scene, seats: list[Seat]) -> dict[Seat, str]:
    """Each of these players that is connected, with the host that his phone calls."""
    hosts = presence.hosts(scene)
    return {seat: hosts[seat.device_id] for seat in seats if seat.number and seat.device_id in hosts}


def _disproves_change(scene: Scene, heard: dict[Seat, str], new_origin: str) -> bool:
    """One phone at another network address does, and so does most of the table at any address.

    With eyes closed only most of the table does. A single phone would tell that the role being called is alive.
    """
    if len(heard) * 2 > sum(1 for seat in room_address.phones(scene) if seat.number):
        return True
    others = (host for host in heard.values() if host != urlsplit(new_origin).netloc)
    return not lost_time.eyes_are_closed(scene) and any(not addresses.is_this_computer(host) for host in others)
