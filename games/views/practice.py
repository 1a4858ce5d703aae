"""The page on which a practice game's board and card are chosen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.engine.presets import DIFFICULTIES, PRESETS, Preset
from games.models import new_token
from games.wording import narration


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
    return render(request, "games/practice.html", {"groups": groups, "once": new_token()})


urlpatterns = [path("practice/choose/", choose, name="choose_practice")]
