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
        self.seen: list[str] | None = None

    def look(self) -> None:
        own = [] if settings.PUBLIC_URL else addresses.lan_addresses()
        if own == self.seen:
            return
        for room in Room.objects.filter(closed="").exclude(origin=""):
            if origin := _replacement(room, own):
                with suppress(Room.DoesNotExist, RefusedError), changing(room.code) as scene:
                    room_address.follow(scene, origin)
        self.seen = own


def _replacement(room: Room, own: list[str]) -> str:
    """An address that never was this computer's, such as a router's that forwards to it, is left alone."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL if room.origin != settings.PUBLIC_URL else ""
    old = urlsplit(room.origin)
    if not (own and room.origin_is_own) or old.hostname in own:
        return ""
    host = settings.SERVE_HOST if settings.SERVE_HOST in own else own[0]
    return room.origin.replace(str(old.hostname), host)
