"""Who is asking: from a device's cookie to a viewer and his rights."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseForbidden
from django.utils.translation import gettext

from games.engine.words import RefusedError, _
from games.models import Player, Room, Seat
from games.state.loaded_room import Scene

COOKIE = "device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow; each page renews it.
STREAM = "stream"
NOT_SAVED = _("Not saved: this page is out of date or cookies are off. Reload it and try again.")
View = Callable[[HttpRequest], HttpResponseBase]


def device_cookie(get_response: View) -> View:
    """Middleware that gives a device its cookie with its first page, since a socket cannot set one later.

    Only a navigation gets one. A browser can leave its cookies out of a background request, and a new cookie in the
    answer would replace the one that holds its seat.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_background = _is_background(request)
        if not request.COOKIES.get(COOKIE):
            if not is_background:
                request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
            elif request.method == "POST":
                return HttpResponseForbidden(gettext(NOT_SAVED), content_type="text/plain; charset=utf-8")
        response = get_response(request)
        is_page = not is_background and _is_page(request, response)
        if is_page and response.status_code in (200, 302):
            token, secure = request.COOKIES[COOKIE], settings.CSRF_COOKIE_SECURE
            response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
        elif not (is_page and request.method == "GET"):
            # A new CSRF cookie would likewise have every tap refused on the pages that are open.
            request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        return response

    return middleware


def _is_background(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or request.headers.get("Sec-Fetch-Dest", "document") != "document"


def _is_page(request: HttpRequest, response: HttpResponseBase) -> bool:
    """On plain http a script's request looks just like a program's, so the answer decides: scripts fetch no pages."""
    if not (isinstance(response, HttpResponse) and response.get("Content-Type", "").startswith("text/html")):
        return False
    if response.status_code == 302:
        return request.method == "POST"
    is_whole = response.content.lstrip().startswith(b"<!DOCTYPE")
    # A script can be answered with an error page, but only a navigation asks for HTML by name.
    return is_whole and (response.status_code == 200 or "text/html" in request.headers.get("Accept", ""))


def check_cookie_arrived(request: HttpRequest) -> None:
    """A page that says it has a cookie is refused without it, and tries again. It would be shown a visitor's screen."""
    if "has_cookie" in request.GET and not request.COOKIES.get(COOKIE):
        raise ForbiddenError(_("This page is out of date or cookies are off. Reload it."))


def device_of(cookies: dict[str, str]) -> str:
    """A device is stored as the hash of its cookie, so that a copy of the database lets nobody in.

    With no cookie it is a different stranger each time.
    """
    return hashlib.sha256((cookies.get(COOKIE) or secrets.token_urlsafe(32)).encode()).hexdigest()


def known_player(request: HttpRequest) -> Player | None:
    return Player.objects.filter(device=device_of(request.COOKIES)).first()


def ensure_player(request: HttpRequest) -> Player:
    language = request.LANGUAGE_CODE
    player, _is_new = Player.objects.get_or_create(device=device_of(request.COOKIES), defaults={"language": language})
    player.language = language
    return player


@dataclass(frozen=True)
class Viewer:
    """Whoever is looking at a room, and what he may do there.

    `controls` is true for the judge and for a host. Only a judge, who holds no card, also `sees_secrets`.
    """

    player: Player | None = None  # None for a visitor, who is not in the room.
    seat: Seat | None = None
    controls: bool = False
    sees_secrets: bool = False
    is_tv: bool = False
    device: str = field(default="", compare=False)  # By this a visitor is told of his claim, or of a seat he has lost.
    is_stream: bool = False  # A TV that the judge can give the view from above, by its device.

    @property
    def number(self) -> int | None:
        return self.seat.number if self.seat else None


def viewer_of(scene: Scene, device: str) -> Viewer:
    seat = next((seat for seat in scene.seats if seat.player and seat.player.device == device), None)
    return _viewer(scene.room, seat, device)


def members_of(scene: Scene) -> dict[Player, Viewer]:
    """The viewer of each device that is in the room."""
    seats = {scene.room.judge: None} | {player: seat for seat in scene.seats if (player := seat.player)}
    return {player: _viewer(scene.room, seat, player.device) for player, seat in seats.items()}


def _viewer(room: Room, seat: Seat | None, device: str) -> Viewer:
    if room.judge.device == device:
        return Viewer(room.judge, seat, controls=True, sees_secrets=not room.judge_plays)
    return Viewer(seat.player, seat, device=device) if seat else Viewer(device=device)


def on_page(viewer: Viewer, request: HttpRequest, tv: str | None) -> Viewer:
    """The TV's page and a stream's have none of their device's rights. `tv` is None for the room's own page."""
    if tv == STREAM:
        return Viewer(is_tv=True, is_stream=True, device=device_of(request.COOKIES))
    return viewer if tv is None else Viewer(is_tv=True)


class ForbiddenError(RefusedError):
    """The viewer has no right to this."""


class MissingError(RefusedError):
    """What was asked for does not exist."""
