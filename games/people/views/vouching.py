"""Asking to be the host, and the table's answers to that or to a claim on a seat."""

from django.http import HttpRequest

from games.common.fields import id_in
from games.people import vouching
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import anyone, tap


@tap(anyone)
def ask_to_host(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    vouching.ask_to_host(scene, viewer)


@tap(anyone)
def answer(request: HttpRequest, scene: Scene, viewer: Viewer, *, agrees: bool) -> None:
    vouching.answer(scene, viewer, id_in(request.POST.get("claim", "")), agrees=agrees)


@tap(anyone)
def object_to(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    vouching.object_to(scene, viewer, id_in(request.POST.get("claim", "")))
