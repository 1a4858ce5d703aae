"""The Sound panel, and the taps that choose which device speaks."""

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.urls import path

from games.common.devices import cookie_hash_of
from games.common.fields import cleaned
from games.engine.words import RefusedError, _
from games.room import room_address
from games.room.access import Viewer
from games.room.live.room_transaction import make_up_lost_time
from games.room.loaded_room import Scene
from games.room.views.common import anyone, need_control, tap
from games.voice import speaking_device
from games.voice.speaking_device import Speaker

LONGEST_WAIT_MS = 120_000  # Longer than the ballots of eighteen players take to read.


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    held = speaking_device.of(scene.room)
    return {
        "is_tv": "tv" in request.GET,
        "speaker": "" if held is None else "tv" if held.is_tv else "own",
        "is_unclaimed": held is not None and not held.page,
    }


@tap(anyone)
def choose(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    wish = request.POST.get("do")
    if wish in ("here", "wait"):
        _speak(request, scene, viewer, takes_over=wish == "here")
        return
    need_control(viewer)
    if wish not in ("tv", "off"):
        raise RefusedError(_("That option cannot be chosen."))
    speaking_device.store(scene.room, Speaker(is_tv=True) if wish == "tv" else None)


def _speak(request: HttpRequest, scene: Scene, viewer: Viewer, *, takes_over: bool) -> None:
    form, cookie_hash = cleaned(SpeakerForm, request.POST), cookie_hash_of(request.COOKIES)
    if takes_over:
        language = form["language"] or request.LANGUAGE_CODE
        speaking_device.take(scene, Speaker(form["tv"], cookie_hash, form["page"], language), controls=viewer.controls)
    if not room_address.stranded(scene):
        # This can arrive before the page's first heartbeat, and lost time must be given back before more is added.
        make_up_lost_time(scene)
    speaking_device.wait_for(scene, cookie_hash, form["page"], (form["ms"] or 0) / 1000, controls=viewer.controls)


class SpeakerForm(forms.Form):
    page = forms.SlugField(max_length=20)
    tv = forms.BooleanField(required=False)
    language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
    ms = forms.IntegerField(min_value=0, max_value=LONGEST_WAIT_MS, required=False)


urlpatterns = [path("r/<code>/voice/", choose)]
