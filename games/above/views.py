"""The judge's panel and taps for the view from above. A host, being a player, has only a switch before the deal."""

from django.http import HttpRequest
from django.urls import path, reverse

from games.above import actions, onlookers
from games.common.fields import clean_code, ids_in
from games.engine.words import RefusedError, _
from games.models import Seat
from games.room import lobby
from games.room.access import STREAM, Viewer
from games.room.loaded_room import Scene
from games.room.screens.summaries import SeatSummary
from games.room.views import page
from games.room.views.common import need_control, need_judge_in_game, need_secrets, tap


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    need_judge_in_game(scene, viewer)
    room, holders = scene.room, onlookers.people(scene)
    others = [seat for seat in (*scene.seated.values(), *scene.waiting) if seat not in holders]
    return {
        "holders": [SeatSummary.of(seat) for seat in holders],
        "candidates": [SeatSummary.of(seat) for seat in others if onlookers.may_have(scene, seat)],
        "is_streamed": onlookers.is_streamed(scene),
        "stream_code": room.stream_code,
        "stream_url": request.build_absolute_uri(room.origin + reverse("stream", args=[room.code])),
    }


def _picked(request: HttpRequest, scene: Scene) -> list[Seat]:
    ids = ids_in(request.POST.getlist("seat"))
    if not ids:
        raise RefusedError(_("Pick at least one player."))
    seats = [seat for seat in scene.seats if seat.pk in ids]
    if len(seats) < len(set(ids)):
        raise RefusedError(_("That player is no longer in the room."))
    return seats


@tap(need_secrets)
def give(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    need_judge_in_game(scene, viewer)
    if "stream" in request.POST:
        actions.give_to_stream(scene, clean_code(request.POST["stream"]))
        return
    for seat in _picked(request, scene):
        actions.give(scene, seat)


@tap(need_secrets)
def take_back(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    need_judge_in_game(scene, viewer)
    if "stream" in request.POST:
        actions.take_back_from_stream(scene)
        return
    for seat in _picked(request, scene):
        actions.take_back(scene, seat)


@tap(need_control)
def switch(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    lobby.check_between_games(scene)
    if request.POST.get("do") not in ("on", "off"):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    scene.room.update(out_see_all=request.POST["do"] == "on")


def page_context(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    return {"stream_code": onlookers.stream_code(scene.room.code, viewer.cookie_hash)} if viewer.is_stream else {}


urlpatterns = [
    path("r/<code>/stream/", page.room, {"tv": STREAM, "template": "above/stream.html"}, name="stream"),
    path("r/<code>/above/give/", give),
    path("r/<code>/above/take/", take_back),
    path("r/<code>/above/switch/", switch),
]
