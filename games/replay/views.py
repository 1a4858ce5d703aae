"""The taps that steer a room's replay, and the page on which anyone with the debrief's link steps through alone."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from games.common.fields import SeatForm, cleaned
from games.debrief.debrief import Debrief
from games.debrief.views import of_finished_match
from games.engine.words import RefusedError, _
from games.models import Match
from games.replay import showing, steps
from games.replay.screens import Replay
from games.replay.showing import Showing
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import anyone, need_control, own_seat, tap

NOT_A_CHOICE = _("That is not one of the choices. Pick again.")


class PlaceForm(forms.Form):
    """Names a step by its number, or by the place of one of its events."""

    step = forms.IntegerField(min_value=0, required=False)
    at = forms.IntegerField(min_value=0, required=False)


@of_finished_match
def alone(request: HttpRequest, match: Match) -> HttpResponse:
    place, debrief = cleaned(PlaceForm, request.GET), Debrief(match)
    all_steps = steps.of(debrief)
    number = place["step"] or 0 if place["at"] is None else steps.holding(all_steps, place["at"])
    screen = Replay(debrief, all_steps, number).screen(steers=True, is_alone=True)
    return render(request, "replay/alone.html", {"screen": screen.whole(), "winner": debrief.winner})


def _check_same_ending(request: HttpRequest, scene: Scene) -> None:
    if not (showing.is_at_result(scene) and request.POST.get("stamp") == scene.match.stamp):
        raise RefusedError(_("That replay is over."))


@tap(need_control)
def steer(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Every tap names the state that it wants, so a repeated one changes nothing more."""
    _check_same_ending(request, scene)
    wish = request.POST.get("do")
    if wish == "start":
        showing.store(scene, showing.of(scene) or Showing())
    elif wish == "stop":
        showing.store(scene, None)
    else:
        showing.store(scene, _changed(request, scene, showing.current(scene)))


def _changed(request: HttpRequest, scene: Scene, now: Showing) -> Showing:
    wish = request.POST.get("do")
    if wish in ("cover", "uncover"):
        return now._replace(face_down=showing.every_seat(scene) if wish == "cover" else ())
    if "number" in request.POST:
        turned = cleaned(SeatForm, request.POST)["number"]
        return now._replace(face_down=tuple(seat for seat in now.face_down if seat != turned))
    step = cleaned(PlaceForm, request.POST)["step"]
    if step is None or step >= len(steps.of(Debrief(scene.match))):
        raise RefusedError(NOT_A_CHOICE)
    return now._replace(step=step)


@tap(anyone)
def follow(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    own = own_seat(viewer).pk
    _check_same_ending(request, scene)
    now = showing.current(scene)
    others = [seat for seat in now.followers if seat != own]
    showing.store(scene, now._replace(followers=(*others, own) if request.POST.get("do") == "on" else tuple(others)))


@tap(need_control)
def switch(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Whether games end with the cards face down. A game that has already ended stays as it is shown."""
    if request.POST.get("do") not in ("on", "off"):
        raise RefusedError(NOT_A_CHOICE)
    if showing.is_at_result(scene):
        showing.store(scene, showing.of(scene))
    scene.room.update(keeps_cards_down=request.POST["do"] == "on")


urlpatterns = [
    path("m/<slug:token>/replay/", alone, name="replay"),
    path("r/<code>/replay/", steer),
    path("r/<code>/replay/follow/", follow),
    path("r/<code>/replay/switch/", switch),
]
