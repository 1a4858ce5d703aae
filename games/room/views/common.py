"""What every view of a room shares: rights checks, and the decorators that load the room for a GET or a POST."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from games.common.devices import cookie_hash_of
from games.common.refusals import ForbiddenError, is_htmx
from games.engine.words import RefusedError, _
from games.models import Match, Seat
from games.room import receipts
from games.room.access import Viewer
from games.room.live.room_transaction import in_room
from games.room.loaded_room import Scene

Context = dict[str, Any]
View = Callable[..., HttpResponse]
RoomView = Callable[..., HttpResponse | None]
ContextSource = Callable[[HttpRequest, Scene, Viewer], Context]


def anyone(viewer: Viewer) -> None:
    """The rights check that lets every device through. The view does any checking itself."""


def need_control(viewer: Viewer) -> None:
    if not viewer.controls:
        raise ForbiddenError(_("Only whoever runs this room can do this."))


def need_secrets(viewer: Viewer) -> None:
    if not viewer.sees_secrets:
        raise ForbiddenError(_("Only whoever runs this room can do this."))


def tap(check_right: Callable[[Viewer], None]) -> Callable[[RoomView], View]:
    """Decorates a POST view that changes a room. `check_right` is `anyone`, `need_control` or `need_secrets`.

    The new screen arrives by WebSocket push, so the response is usually empty. Taps are idempotent: a page that got no
    response retries with the same `X-Tap` id, and the view runs only once.
    """

    def decorate(view: RoomView) -> View:
        @wraps(view)
        @require_POST
        def handle(request: HttpRequest, /, code: str, **path: Any) -> HttpResponse:
            cookie_hash, tap_id = cookie_hash_of(request.COOKIES), request.headers.get("X-Tap", "")
            with in_room(request, code, change=True) as (scene, viewer):
                if receipts.is_saved(scene.room, cookie_hash, tap_id):
                    return HttpResponse(status=204)
                check_right(viewer)
                response = view(request, scene, viewer, **path)
                if tap_id:
                    receipts.add(scene.room, cookie_hash, tap_id)
            return response or (HttpResponse(status=204) if is_htmx(request) else redirect(scene.room))

        return handle

    return decorate


def reads_room(view: View) -> View:
    """Decorates a GET view that anyone with the room's code may request, passing it the scene and the viewer."""

    @wraps(view)
    @require_safe
    def handle(request: HttpRequest, /, code: str, **path: Any) -> HttpResponse:
        with in_room(request, code) as (scene, viewer):
            return view(request, scene, viewer, **path)

    return handle


def need_judge_in_game(scene: Scene, viewer: Viewer) -> None:
    need_secrets(viewer)
    if not scene.is_live:
        raise RefusedError(_("No game is being played."))


def own_seat(viewer: Viewer) -> Seat:
    if viewer.seat is None:
        raise ForbiddenError(_("That player is no longer in the room."))
    return viewer.seat


def seat_in(scene: Scene, seat_id: int) -> Seat:
    for seat in scene.seats:
        if seat.pk == seat_id:
            return seat
    raise RefusedError(_("That player is no longer in the room."))


def finished_match(token: str) -> Match:
    return get_object_or_404(Match.objects.select_related("room__club", "judge"), token=token, ending__isnull=False)
