"""The judge's panels and taps for fouls during a game, and for its MVP after it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.fields import SeatForm, cleaned, id_in
from games.engine.words import RefusedError, _
from games.models import Foul
from games.room import notices
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import Context, need_control, need_judge_in_game, need_secrets, tap
from games.scoring import rights, rulings, suggestions, wording
from games.scoring.forms import MvpForm
from games.scoring.views import points

NOTICES = {
    "warning": notices.Wording(_("A warning for {seats}.")),
    "deduction": notices.Wording(_("Points deducted from {seats}.")),
    "lifted": notices.Wording(_("A foul has been lifted from {seats}.")),
}


def _fouls_of(scene: Scene, number: int) -> dict[str, Any]:
    if number not in scene.seated:
        raise RefusedError(_("This room has no such seat."))
    fouls = Foul.objects.filter(entry__match=scene.match, entry__number=number)
    return {
        "number": number,
        "name": scene.seated[number].name,
        "fouls": [(foul.pk, wording.foul_text(foul.halves, foul.reason, foul.words)) for foul in fouls],
        **points.foul_choices(scene.room.club),
        "seen": scene.match.amendments.count(),
    }


def fouls_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, Any]:
    need_judge_in_game(scene, viewer)
    return _fouls_of(scene, cleaned(SeatForm, request.GET)["number"])


@tap(need_secrets)
def foul(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    """Gives a foul or lifts one. The table is told only by day, since at night it could show who was awake.

    It is never told of a bonus, which could show whose poison or vote was right.
    """
    need_judge_in_game(scene, viewer)
    number, by = cleaned(SeatForm, request.POST)["number"], rights.need_amender_of_latest_game(scene)
    if "lift" in request.POST:
        lifted = rulings.lift_foul(scene.match, id_in(request.POST["lift"]), by)
        news = "lifted" if lifted and lifted.halves >= 0 else None
    else:
        cost = points.give_foul(scene.match, request.POST, by)
        news = None if cost is None or cost < 0 else "deduction" if cost else "warning"
    if news and not scene.game.public.dark:
        notices.tell_table(scene, news, [number])
    return render(request, "scoring/panels/fouls.html", _fouls_of(scene, number))


def mvp_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    lineup = list(scene.match.lineup.values("number", "name"))
    return {"lineup": lineup, "mvp": scene.match.mvp, "suggestions": suggestions.of(scene.match, ["mvp"])}


@tap(need_control)
def mvp(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    number, by = cleaned(MvpForm, request.POST)["number"], rights.need_amender_of_latest_game(scene)
    rulings.give_award(scene.match, "mvp", number, by)
