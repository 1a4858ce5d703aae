"""The judge's panel for the view from above, and its taps. A host has none of them, since she plays."""

from django.http import HttpRequest
from django.urls import reverse

from games.actions import view_from_above
from games.engine.words import RefusedError, _
from games.forms.fields import clean_code, ids_in
from games.models import Seat
from games.screens.summaries import SeatSummary
from games.state import onlookers
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.views.common import need_secrets, tap


def _need_judge_in_game(scene: Scene, viewer: Viewer) -> None:
    need_secrets(viewer)
    if not scene.is_live:
        raise RefusedError(_("No game is being played."))


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    _need_judge_in_game(scene, viewer)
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


@tap
def give(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    _need_judge_in_game(scene, viewer)
    if "stream" in request.POST:
        view_from_above.give_to_stream(scene, clean_code(request.POST["stream"]))
        return
    for seat in _picked(request, scene):
        view_from_above.give(scene, seat)


@tap
def take_back(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    _need_judge_in_game(scene, viewer)
    if "stream" in request.POST:
        view_from_above.take_back_from_stream(scene)
        return
    for seat in _picked(request, scene):
        view_from_above.take_back(scene, seat)
