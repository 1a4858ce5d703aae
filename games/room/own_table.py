"""Finds a device's current room, so that other pages can link back to it."""

import re
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from games.common import devices
from games.common.addresses import View
from games.models import Room, Seat

MOST_ROOMS = 20  # Only a device's newest rooms are looked at, so that the queries stay short.
COOKIE = "rooms"  # The codes of the rooms whose pages this browser was on last, the latest first.
MOST_REMEMBERED = 5
_ROOM_PATH = re.compile(r"/r/([0-9A-Za-z]{1,12})/")


class OwnTable(NamedTuple):
    code: str
    url: str
    is_practice: bool
    member_of: frozenset[str]  # The codes of the open rooms in which the device is a player or spectator.
    deals: tuple[str, ...]  # The keys of `live_deals`.


def own_table(request: HttpRequest) -> OwnTable | None:
    """Of the open rooms that the device judges or is in, the one that it left last.

    If it has been on no page of them, that is the most recently active one, with practice games last.
    """
    cookie_hash, visited = devices.cookie_hash_of(request.COOKIES), _visited(request)
    seats = _seats(cookie_hash)
    judged = Room.objects.filter(judge__cookie_hash=cookie_hash, closed="").select_related("match").order_by("-pk")
    rooms = [*judged[:MOST_ROOMS], *(seat.room for seat in seats)]
    if not rooms:
        return None
    left = next((room for code in visited for room in rooms if room.code == code), None)
    room = left or max(rooms, key=lambda room: (not _is_practice(room), room.active_at))
    member_of = frozenset(seat.room.code for seat in seats)
    return OwnTable(room.code, room.get_absolute_url(), _is_practice(room), member_of, tuple(_deals(seats)))


def remember_visits(get_response: View) -> View:
    """Middleware that keeps `COOKIE` up to date as the browser goes from page to page."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # The device's cookie is renewed by whole pages alone. A room's polls must not count as visits to it.
        if devices.COOKIE in response.cookies:
            codes = "-".join(_visited(request))
            if codes != request.COOKIES.get(COOKIE, ""):
                response.set_cookie(COOKIE, codes, secure=settings.CSRF_COOKIE_SECURE, httponly=True, samesite="Lax")
        return response

    return middleware


def _visited(request: HttpRequest) -> list[str]:
    """This page's room, then the previous page's, which in a browser with two tabs may differ from the cookie's."""
    paths = request.path, re.sub(r"^\w+://[^/]*", "", request.headers.get("Referer", ""))
    codes = [found[1] for path in paths if (found := _ROOM_PATH.match(path))]
    codes += re.findall("[0-9A-Za-z]{1,12}", request.COOKIES.get(COOKIE, "")[:100])
    return list(dict.fromkeys(codes))[:MOST_REMEMBERED]


def live_deals(cookie_hash: str) -> dict[str, str]:
    """Maps a key for each live match in which the device has a seat, and for each drawn seat, to its room's URL."""
    return _deals(_seats(cookie_hash))


def _seats(cookie_hash: str) -> list[Seat]:
    seats = Seat.objects.filter(device__cookie_hash=cookie_hash, room__closed="").select_related("room__match")
    return list(seats.order_by("-pk")[:MOST_ROOMS])


def _deals(seats: list[Seat]) -> dict[str, str]:
    # Every draw makes new `Seat` rows, so a new id means that its phone has to go to a table.
    drawn = {f"seat-{seat.pk}": seat.room.get_absolute_url() for seat in seats if seat.number and seat.room.draw}
    return drawn | {
        str(match.pk): seat.room.get_absolute_url()
        for seat in seats
        if seat.number and (match := seat.room.match) and match.ending is None
    }


def _is_practice(room: Room) -> bool:
    return not room.in_lobby and room.match is not None and room.match.practice
