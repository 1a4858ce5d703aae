"""What is left after a game: its debrief and sheet, the room's scoreboard, and a player's record."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from games.actions import club_rooms
from games.clubs import ledger, organisers
from games.engine import sheets
from games.live import room_transaction
from games.live.room_transaction import in_room
from games.models import Match
from games.records import erasing, guesses, scores
from games.records.debrief import Debrief
from games.records.turning_points import TurningPoints
from games.screens.invitation import origins, qr_code
from games.state import access, action_log
from games.state.loaded_room import Scene
from games.state.snapshot import snapshot
from games.views.common import finished_match, need_control, refusing
from games.wording import board_guide, narration
from games.wording.narration import winner_line

GAMES_A_PAGE = 30
RECENT_GAMES = 20


def _summary(match: Match) -> dict[str, object]:
    return {"match": match, "result": winner_line((match.ending or {})["winner"]), "counts": scores.counts(match)}


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or ""}


@require_safe
@snapshot()
def debrief(request: HttpRequest, token: str) -> HttpResponse:
    match = finished_match(token)
    reachable = origins(request)
    # A closed room's address may be from an evening on another network.
    origin = match.room.origin if match.room.origin and not match.room.closed else next(iter(reachable), "")
    link = request.build_absolute_uri(origin + match.get_absolute_url())
    scene = Scene.load(match.room.code)
    viewer = access.viewer_of(scene, access.device_of(request.COOKIES))
    story = Debrief(match)
    context = {
        "debrief": story,
        "lines": board_guide.rule_lines(match.rules, match.cards + match.spares, changed_only=True),
        "link": link,
        "qr": qr_code(link),
        # The link goes to outsiders too, and the room's code would let them in.
        "is_member": viewer.player is not None,
    }
    with narration.on_board(match.preset):
        context["turning_points"] = TurningPoints(story) if match.practice else None
        context["guesses"] = guesses.of(access.known_player(request), story)
        return render(request, "games/records/debrief.html", _summary(match) | context)


@require_safe
@snapshot()
def sheet(request: HttpRequest, token: str) -> HttpResponse:
    match = finished_match(token)
    content = sheets.export(match.deal, match.house_rules, match.seed, action_log.events_of(match))
    name = f"werewolf-{match.started_at:%Y%m%d-%H%M%S}.json"
    return JsonResponse(content, json_dumps_params={"indent": 1}, headers=_attachment(name))


@require_safe
@refusing
def scoreboard(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, viewer):
        room = scene.room
        matches = room.matches.filter(ending__isnull=False).order_by("-pk")
        page = Paginator(matches, GAMES_A_PAGE).get_page(request.GET.get("page"))
        newest = page.paginator.count - page.start_index() + 1
        context = {
            "room": room,
            "viewer": viewer,
            "standings": scores.rows(room),
            "merged": scores.merges(room) if viewer.controls else [],
            "page": page,
            "games": [_summary(match) | {"number": newest - index} for index, match in enumerate(page)],
        }
        return render(request, "games/records/scores.html", context)


@require_safe
@refusing
def is_live(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, _viewer):
        return JsonResponse({"live": scene.is_live})


@require_safe
@refusing
def scores_csv(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, _viewer):
        room = scene.room
        content, headers = scores.as_csv(scores.standings(room)), _attachment(f"werewolf-{room.code}.csv")
        return HttpResponse(content, content_type="text/csv; charset=utf-8", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@refusing
def delete_room(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, viewer):
        need_control(viewer)
        room = scene.room
        if request.method != "POST":
            own_clubs = organisers.clubs_of(room.judge.device).filter(games__match__room=room)
            context = {"room": room, "is_live": scene.is_live, "club_games": club_rooms.counted_games(room)}
            return render(request, "games/records/delete_room.html", context | {"own_club": own_clubs.first()})
    room_transaction.delete(room.code)
    return redirect("hall")


@require_safe
@snapshot()
def record(request: HttpRequest) -> HttpResponse:
    context = {}
    if player := access.known_player(request):
        games = scores.finished_games(player).order_by("-pk")
        recent = ledger.results(games.filter(pk__in=list(games.values_list("pk", flat=True)[:RECENT_GAMES])))
        listed = [_summary(result.entry.match) | {"own": result} for result in recent]
        context = {"player": player, "record": scores.record_of(player), "games": listed}
    return render(request, "games/records/record.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def delete_record(request: HttpRequest) -> HttpResponse:
    if player := access.known_player(request):
        reach = erasing.reach(player)
        if request.method != "POST":
            return render(request, "games/records/delete_record.html", {"reach": reach})
        is_his = reach.is_sure and "was_lent" not in request.POST
        erasing.erase(player, [player.name] if is_his else request.POST.getlist("name"))
    return redirect("record")


urlpatterns = [
    path("m/<slug:token>/", debrief, name="debrief"),
    path("m/<slug:token>/sheet.json", sheet, name="sheet"),
    path("r/<code>/scores/", scoreboard, name="scores"),
    path("r/<code>/live/", is_live, name="is_live"),
    path("r/<code>/scores.csv", scores_csv, name="scores_csv"),
    path("r/<code>/delete/", delete_room, name="delete_room"),
    path("me/", record, name="record"),
    path("me/delete/", delete_record, name="delete_record"),
]
