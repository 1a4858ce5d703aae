"""Notices when this computer has joined another network, so that QR codes follow with nobody reloading a page."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings

from games.actions import room_address
from games.engine.words import RefusedError
from games.live.room_transaction import changing
from games.models import Room
from games.network import addresses


class AddressWatch:
    """Reads the rooms only at its first look, which covers a restart, and when the addresses differ from the last."""

    def __init__(self) -> None:
        self.seen: tuple[list[str], list[str]] | None = None

    def look(self) -> None:
        own = [] if settings.PUBLIC_URL else addresses.lan_addresses()
        reached = [address for address in own if address in addresses.reached()]
        if (own, reached) == self.seen:
            return
        for room in Room.objects.filter(closed="").exclude(origin=""):
            if origin := _replacement(room, own) or _proven(room, reached):
                with suppress(Room.DoesNotExist, RefusedError), changing(room.code) as scene:
                    room_address.follow(scene, origin)
        self.seen = own, reached


def _replacement(room: Room, own: list[str]) -> str:
    """An address that never was this computer's, such as a router's that forwards to it, is left alone."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL if room.origin != settings.PUBLIC_URL else ""
    old = urlsplit(room.origin)
    if not (own and room.origin_is_own) or old.hostname in own:
        return ""
    host = settings.SERVE_HOST if settings.SERVE_HOST in own else own[0]
    return room.origin.replace(str(old.hostname), host)


def _proven(room: Room, reached: list[str]) -> str:
    """An address that a device has reached, for a room that names a guess which no phone has followed."""
    guess = str(urlsplit(room.origin).hostname)
    if not (reached and room.origin_is_own) or guess in reached:
        return ""
    has_phones = room.seats.exclude(player=None).exclude(player=room.judge_id).exists()
    return "" if has_phones else room.origin.replace(guess, reached[0])
