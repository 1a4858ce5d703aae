"""Finds a device's current room, so that other pages can link back to it."""

from typing import NamedTuple

from games.models import Room, Seat

MOST_ROOMS = 20  # Only a device's newest rooms are looked at, so that the queries stay short.


class OwnTable(NamedTuple):
    code: str
    url: str
    is_practice: bool
    member_of: frozenset[str]  # The codes of the open rooms in which the device is a player or spectator.
    deals: tuple[int, ...]  # The ids of the live matches in which the device has a seat.


def own_table(cookie_hash: str) -> OwnTable | None:
    """The most recently active open room that the device judges or is in. Practice games rank last."""
    seats = _seats(cookie_hash)
    judged = Room.objects.filter(judge__cookie_hash=cookie_hash, closed="").select_related("match").order_by("-pk")
    rooms = [*judged[:MOST_ROOMS], *(seat.room for seat in seats)]
    if not rooms:
        return None
    room = max(rooms, key=lambda room: (not _is_practice(room), room.active_at))
    member_of = frozenset(seat.room.code for seat in seats)
    return OwnTable(room.code, room.get_absolute_url(), _is_practice(room), member_of, tuple(_deals(seats)))


def live_deals(cookie_hash: str) -> dict[int, str]:
    """Maps the id of each live match in which the device has a seat to its room's URL."""
    return _deals(_seats(cookie_hash))


def _seats(cookie_hash: str) -> list[Seat]:
    seats = Seat.objects.filter(device__cookie_hash=cookie_hash, room__closed="").select_related("room__match")
    return list(seats.order_by("-pk")[:MOST_ROOMS])


def _deals(seats: list[Seat]) -> dict[int, str]:
    return {
        match.pk: seat.room.get_absolute_url()
        for seat in seats
        if seat.number and (match := seat.room.match) and match.ending is None
    }


def _is_practice(room: Room) -> bool:
    return not room.in_lobby and room.match is not None and room.match.practice
