"""Choosing a practice game's board and card, and starting it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from games.common import devices, limits, narration
from games.common.passphrase import behind_passphrase
from games.engine.presets import DIFFICULTIES, PRESETS, Preset
from games.engine.words import RefusedError, _
from games.models import new_token
from games.practice import practice_rooms
from games.room import lobby
from games.room.live.room_transaction import changing

PRACTICE_BOARD = "nine"


def _cards(preset: Preset) -> list[tuple[str, str]]:
    with narration.on_board(preset.key):
        return [(key, narration.role_name(key)) for key in dict.fromkeys(preset.cards)]


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    by_size = sorted(PRESETS.values(), key=lambda preset: preset.players)
    groups = [
        (gettext(label), [(preset, _cards(preset)) for preset in by_size if preset.difficulty is difficulty])
        for difficulty, label in DIFFICULTIES.items()
    ]
    return render(request, "practice/choose.html", {"groups": groups, "once": new_token()})


@require_POST
@behind_passphrase
def start(request: HttpRequest) -> HttpResponse:
    if request.POST.get("as") not in ("judge", "player"):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    board, card = request.POST.get("board", PRACTICE_BOARD), request.POST.get("card", "")
    settings = practice_rooms.settings(board, card, plays=request.POST["as"] == "player")
    limits.NEW_ROOMS.count(request)
    device, once = devices.ensure_device(request), request.POST.get("once", "")
    room = lobby.open_room(device, settings, once and once + card)
    with changing(room.code) as scene:
        if not scene.room.match:  # After a double tap, the first request has already dealt.
            practice_rooms.start(scene, device, card)
    return redirect(room)


urlpatterns = [path("practice/", start, name="practice"), path("practice/choose/", choose, name="choose_practice")]
