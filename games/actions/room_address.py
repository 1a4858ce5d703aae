"""The address that a room's links and QR codes name. A cookie holds for one address, so a new one strands phones."""

from urllib.parse import urlsplit

from games.actions import notices
from games.models import Seat
from games.network import addresses
from games.state.loaded_room import Scene


def choose(scene: Scene, origin: str) -> None:
    """For an address that works beside the old one."""
    room = scene.room
    room.origin, room.origin_is_own = origin, urlsplit(origin).hostname in addresses.lan_addresses()
    room.save(update_fields=["origin", "origin_is_own"])


def follow(scene: Scene, origin: str) -> None:
    """For an address that replaces the old one."""
    room = scene.room
    if room.origin not in ("", origin):
        # The judge is spared: her page has either just been opened at the new address, or is on the server itself.
        if room.seats.exclude(player=None).exclude(player=room.judge).update(is_stranded=True):
            notices.tell_table(scene, "address")
        scene.reload_seats()
    choose(scene, origin)


def stranded(scene: Scene) -> list[Seat]:
    """The players who have yet to come back since the address changed."""
    return [seat for seat in scene.seats if seat.is_stranded and seat.number]


def stop_waiting(scene: Scene) -> None:
    scene.room.seats.update(is_stranded=False)
    scene.reload_seats()
