"""The pages that retell a finished game: its debrief, its sheet and its picture."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.common import board_guide, narration
from games.common.qr_codes import origins, qr_code
from games.common.snapshot import snapshot
from games.debrief import awards, picture_pages, taken_back, turning_points
from games.debrief.debrief import Debrief
from games.engine import sheets
from games.models import Match
from games.room import access, action_log
from games.room.loaded_room import Scene
from games.room.views.common import finished_match
from games.scoring import scores

CONTEXTS: list[Callable[[HttpRequest, Debrief], dict[str, object]]] = []  # Each adds context to the debrief page.


def of_finished_match(view: Callable[[HttpRequest, Match], HttpResponse]) -> Callable[..., HttpResponse]:
    """Finds the match by its token, and applies its board's card names. A game on paper has only its points."""

    @require_safe
    @snapshot()
    def handle(request: HttpRequest, token: str) -> HttpResponse:
        match = finished_match(token)
        if match.on_paper:
            return redirect("points", token)
        with narration.on_board(match.preset):
            return view(request, match)

    return handle


@of_finished_match
def debrief(request: HttpRequest, match: Match) -> HttpResponse:
    reachable = origins(request)
    # A closed room's stored origin may belong to another network, so it is not used.
    origin = match.room.origin if match.room.origin and not match.room.closed else next(iter(reachable), "")
    link = request.build_absolute_uri(origin + match.get_absolute_url())
    scene = Scene.load(match.room.code)
    viewer = access.viewer_of(scene, request)
    story = Debrief(match)
    context: dict[str, object] = {
        "debrief": story,
        "turning_points": turning_points.of(story),
        "awards": awards.of(story),
        "undos": taken_back.of(story),
        "lines": board_guide.rule_lines(match.rules, match.cards + match.spares, changed_only=True),
        "link": link,
        "qr": qr_code(link),
        # The link goes to outsiders too, and the room's code would let them in.
        "is_member": viewer.device is not None,
    }
    for add in CONTEXTS:
        context |= add(request, story)
    return render(request, "debrief/debrief.html", scores.summary(match) | context)


@of_finished_match
def sheet(request: HttpRequest, match: Match) -> HttpResponse:
    content = sheets.export(match.deal, match.house_rules, match.seed, action_log.events_of(match))
    name = f"werewolf-{match.started_at:%Y%m%d-%H%M%S}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return JsonResponse(content, json_dumps_params={"indent": 1}, headers=headers)


@of_finished_match
def game_picture(request: HttpRequest, match: Match) -> HttpResponse:
    return picture_pages.of_game(request, match)


urlpatterns = [
    path("m/<slug:token>/", debrief, name="debrief"),
    path("m/<slug:token>/sheet.json", sheet, name="sheet"),
    path("m/<slug:token>/picture/", game_picture),
    path("r/<code>/scores/picture/", picture_pages.scoreboard, name="scores_picture"),
]
