"""Asking for a seat by tapping one's name, and the judge's answer."""

from django.http import HttpRequest, HttpResponse

from games.common import devices
from games.common.fields import ids_in
from games.common.refusals import is_htmx
from games.people import claims
from games.room import room_address
from games.room.access import Viewer
from games.room.live import presence
from games.room.loaded_room import Scene
from games.room.views.common import anyone, need_control, seat_in, tap


@tap(anyone)
def ask(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    claims.ask(scene, devices.ensure_device(request), seat_in(scene, seat_id))


def _answer(request: HttpRequest, scene: Scene) -> HttpResponse | None:
    """A tap's usual 204 closes the panel, so this answers 200 while claims or stranded players remain."""
    return HttpResponse() if is_htmx(request) and (claims.for_judge(scene) or room_address.stranded(scene)) else None


@tap(need_control)
def admit(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse | None:
    chosen, despite_marks = ids_in(request.POST.getlist("claim")), "despite_marks" in request.POST
    claims.admit(scene, chosen, presence.hosts(scene), despite_marks=despite_marks)
    return _answer(request, scene)


@tap(need_control)
def refuse(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse | None:
    claims.refuse(scene, ids_in(request.POST.getlist("claim")))
    return _answer(request, scene)


@tap(need_control)
def stop_waiting(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    room_address.stop_waiting(scene)
