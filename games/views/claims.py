"""Asking for a seat by tapping one's name, and the judge's answer."""

from django.http import HttpRequest, HttpResponse

from games.actions import claims, room_address
from games.forms.fields import ids_in
from games.live import presence
from games.screens.invitation import origins
from games.screens.strip import Strip
from games.state import access
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.views.common import is_htmx, need_control, tap
from games.views.seating import seat_in


def first_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> str:
    """The panel that opens with the page after a change of address, which saves everybody a tap."""
    room = scene.room
    if viewer.is_tv or (viewer.seat and not viewer.controls) or room.closed:
        return ""
    if viewer.controls:
        return "claims" if room_address.stranded(scene) else ""
    # Players may reach the new address before the judge does, while the room still names the old one.
    is_ahead = scene.is_live and room.origin not in ("", *origins(request))
    return "names" if (is_ahead or room_address.stranded(scene)) and not Strip(scene).claim_of(viewer) else ""


@tap
def ask(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    claims.ask(scene, access.ensure_player(request), seat_in(scene, seat_id))


def _chosen(request: HttpRequest) -> set[int]:
    return set(ids_in(request.POST.getlist("claim")))


def _answer(request: HttpRequest, scene: Scene) -> HttpResponse | None:
    """A tap's usual answer closes the list, so another is given while anybody is still awaited."""
    return HttpResponse() if is_htmx(request) and (claims.pending(scene) or room_address.stranded(scene)) else None


@tap
def admit(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse | None:
    need_control(viewer)
    claims.admit(scene, _chosen(request), presence.connected(scene), despite_marks="despite_marks" in request.POST)
    return _answer(request, scene)


@tap
def refuse(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse | None:
    need_control(viewer)
    claims.refuse(scene, _chosen(request))
    return _answer(request, scene)


@tap
def stop_waiting(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    need_control(viewer)
    room_address.stop_waiting(scene)
