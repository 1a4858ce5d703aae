"""The Sound panel, and the taps that choose which device speaks."""

from django.http import HttpRequest

from games.actions import room_address, voice
from games.engine.words import RefusedError, _
from games.forms.fields import cleaned
from games.forms.voice import SpeakerForm
from games.live.room_transaction import make_up_lost_time
from games.sound import appointment
from games.sound.appointment import Appointment
from games.state.access import Viewer, device_of
from games.state.loaded_room import Scene
from games.views.common import need_control, tap


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    held = appointment.of(scene.room)
    return {
        "is_tv": "tv" in request.GET,
        "speaker": "" if held is None else "tv" if held.is_tv else "own",
        "is_unclaimed": held is not None and not held.page,
    }


@tap
def choose(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    wish = request.POST.get("do")
    if wish in ("here", "wait"):
        _speak(request, scene, viewer, takes_over=wish == "here")
        return
    need_control(viewer)
    if wish == "tv":
        voice.give_to_tv(scene)
    elif wish == "off":
        voice.turn_off(scene)
    else:
        raise RefusedError(_("That option cannot be chosen."))


def _speak(request: HttpRequest, scene: Scene, viewer: Viewer, *, takes_over: bool) -> None:
    form, device = cleaned(SpeakerForm, request.POST), device_of(request.COOKIES)
    if takes_over:
        language = form["language"] or request.LANGUAGE_CODE
        voice.take(scene, Appointment(form["tv"], device, form["page"], language), controls=viewer.controls)
    if not room_address.stranded(scene):
        # This can arrive before the page's first heartbeat, and lost time must be given back before more is added.
        make_up_lost_time(scene)
    voice.wait_for(scene, device, form["page"], (form["ms"] or 0) / 1000, controls=viewer.controls)
