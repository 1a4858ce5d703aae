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
    if wish in ("heard", "again"):
        speaking_device.answer_check(scene, viewer, is_heard=wish == "heard")
    else:
        need_control(viewer)
        if wish == "tv":
            speaking_device.give_to_tv(scene)
        elif wish == "off":
            speaking_device.switch_off(scene)
            _hear_table(scene)
        else:
            raise RefusedError(_("That option cannot be chosen."))
    speaking_device.save_clock(scene)


def _speak(request: HttpRequest, scene: Scene, viewer: Viewer, *, takes_over: bool) -> None:
    form = cleaned(SpeakerForm, request.POST)
    page = Speaker(form["tv"], cookie_hash_of(request.COOKIES), form["page"], form["language"] or request.LANGUAGE_CODE)
    if takes_over:
        speaking_device.take(scene, page, viewer)
    speaking_device.check_speaks(scene, page, viewer)
    _hear_table(scene)
    speaking_device.hold_clock(scene, (form["ms"] or 0) / 1000)


def _hear_table(scene: Scene) -> None:
    """The tap can arrive before its page's first heartbeat, and lost time must be given back before more is added."""
    if not room_address.stranded(scene):
        make_up_lost_time(scene)


class SpeakerForm(forms.Form):
    page = forms.SlugField(max_length=20)
    tv = forms.BooleanField(required=False)
    language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
    ms = forms.IntegerField(min_value=0, max_value=LONGEST_WAIT_MS, required=False)


urlpatterns = [path("r/<code>/voice/", choose)]
