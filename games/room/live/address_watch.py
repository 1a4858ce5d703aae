"""Detects that this computer has joined another network, and updates rooms' origins and QR codes to match."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings

from games.common import addresses
from games.engine.words import RefusedError
from games.models import Room
from games.room import room_address
from games.room.live import address_change, hearing
from games.room.live.room_transaction import changing
from games.room.loaded_room import reading

# Polls to wait for a lost address (30 s), unless a new one appears. Counting polls excludes time spent suspended.
LOOKS_TO_WAIT = 10


class AddressWatch:
    """Polls this computer's addresses. It scans all rooms only for a while after start-up or a change of address."""

    def __init__(self) -> None:
        self.looks = self.changed_at = 0
        self.own: list[str] = []
        self.reached: list[str] = []
        self.appeared_at: dict[str, int] = {}  # The number of the poll at which each address last appeared.
        self.last_seen_at: dict[str, int] = {}
        self.on_fallback: set[str] = set()  # Rooms that were moved to an address only because no new one appeared.

    def look(self) -> None:
        self._read_addresses()
        open_rooms = Room.objects.filter(closed="").exclude(origin="")
        if self.looks - self.changed_at <= LOOKS_TO_WAIT:
            for room in open_rooms:
                with suppress(Room.DoesNotExist, RefusedError):
                    self._update_origin(room)
        waiting = open_rooms.filter(seats__is_stranded=True, seats__number__isnull=False)
        for code in set(waiting.values_list("code", flat=True)):
            with suppress(Room.DoesNotExist, RefusedError):
                _release_connected_phones(code)

    def _read_addresses(self) -> None:
        own = [] if settings.PUBLIC_URL else addresses.lan_addresses()
        reached = [address for address in own if address in addresses.reached()]
        self.looks += 1
        if (own, reached) != (self.own, self.reached):
            self.changed_at = self.looks
        self.appeared_at |= {address: self.looks for address in own if address not in self.own}
        self.last_seen_at |= dict.fromkeys(own, self.looks)
        self.own, self.reached = own, reached
        hearing.note_lost_addresses(self.last_seen_at.keys() - own)

    def _update_origin(self, room: Room) -> None:
        """Updates the origin if needed. One that was never this computer's, such as a forwarding router's, is kept."""
        host = _host_of(room.origin)
        if settings.PUBLIC_URL:
            if room.origin != settings.PUBLIC_URL:
                _move(room, settings.PUBLIC_URL)
        elif room.origin_is_own and host not in self.own:
            self._replace(room, host)
        elif room.origin_is_own and self.changed_at == self.looks:
            self._improve(room, host)

    def _replace(self, room: Room, lost: str) -> None:
        """Replaces a lost address: at once by a new one, or else by an existing one after waiting out a Wi-Fi drop."""
        last_seen_at = self.last_seen_at.get(lost, 0)
        new = [address for address in self.own if self.appeared_at[address] > last_seen_at]
        has_waited = self.looks - last_seen_at > LOOKS_TO_WAIT
        if not (found := new or (self._plausible(self.own) if has_waited else [])):
            return
        _move(room, room.origin.replace(lost, settings.SERVE_HOST if settings.SERVE_HOST in self.own else found[0]))
        if new and last_seen_at:
            self.on_fallback.discard(room.code)
        else:
            self.on_fallback.add(room.code)

    def _improve(self, room: Room, host: str) -> None:
        """Swaps a guessed address for a better one: the former address, a new one, or one that a device has used."""
        appeared = [address for address in self.own if self.appeared_at[address] == self.looks > 1]
        phones = room.seats.exclude(device=None).exclude(device=room.judge_id)
        settled, former = phones.filter(is_stranded=False), room_address.former_origin(room)
        if _host_of(former) in appeared and not (host in self.reached and settled.exists()):
            with changing(room.code) as scene:
                room_address.choose(scene, former)
                room_address.stop_waiting(scene)
            self.on_fallback.discard(room.code)
        elif appeared and (room.code in self.on_fallback or not self._plausible([host])):
            if (better := self._plausible(appeared)) and not settled.exists():
                _move(room, room.origin.replace(host, better[0]))
                self.on_fallback.discard(room.code)
        elif self.reached and host not in self.reached and not phones.exists():
            _move(room, room.origin.replace(host, self.reached[0]))

    def _plausible(self, candidates: list[str]) -> list[str]:
        """Filters out virtual adapters' addresses, except those through which a device has connected."""
        virtual = addresses.virtual_addresses()
        return [address for address in candidates if address in self.reached or address not in virtual]


def _host_of(origin: str) -> str:
    return urlsplit(origin).hostname or ""


def _move(room: Room, origin: str) -> None:
    with changing(room.code) as scene:
        address_change.follow_lost_address(scene, origin)


def _release_connected_phones(code: str) -> None:
    """Checks read-only first, because `changing` pushes to every screen and resets the room's idle timer."""
    with reading(code) as scene:
        seats = address_change.not_cut_off(scene)
    if seats:
        with changing(code) as scene:
            address_change.release_connected_phones(scene)
