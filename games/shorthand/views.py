"""The taps that make and strike a note, and the panel with her own line and the list of all her notes."""

import json

from django.http import HttpRequest
from django.urls import path

from games.common import narration
from games.models import NOTE_LENGTH
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import Context, need_judge_in_game, need_secrets, tap
from games.shorthand import forms, record
from games.shorthand.screens import Notebook


@tap(need_secrets)
def note(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    record.add(scene.match, forms.posted_note(scene, request.POST))


@tap(need_secrets)
def strike(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    record.strike(scene.match, forms.posted_note(scene, request.POST))


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """The address names the speech, so a line that is being typed stays with its speaker when the game moves on."""
    need_judge_in_game(scene, viewer)
    match, about, speeches = scene.match, forms.posted_turn(scene, request.GET), record.of(scene.match)
    notebook = Notebook(speeches, {number: seat.house for number, seat in scene.seated.items()})
    notes = [
        {
            "day": narration.when(speech.round, False),
            "seat": speech.seat,
            "jotting": notebook.jotting(remark),
            "fields": json.dumps(forms.fields_of(match, speech, remark)),
        }
        for speech in speeches
        for remark in speech.remarks
    ]
    return {"seat": about.seat, "turn": forms.turn_of(match, about), "most": NOTE_LENGTH, "notes": notes[::-1]}


urlpatterns = [path("r/<code>/shorthand/", note), path("r/<code>/shorthand/strike/", strike)]
