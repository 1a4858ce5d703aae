"""A room's scoreboard, its spreadsheet, and deleting the room with its points."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.models import Club
from games.room.access import Viewer
from games.room.live import room_transaction
from games.room.loaded_room import Scene
from games.room.views.common import need_control, reads_room
from games.scoring import ledger, scores, spreadsheet

GAMES_PER_PAGE = 30


@reads_room
def scoreboard(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    room = scene.room
    matches = room.matches.filter(ending__isnull=False).order_by("-pk")
    page = Paginator(matches, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    newest = page.paginator.count - page.start_index() + 1
    context = {
        "room": room,
        "viewer": viewer,
        "standings": scores.rows(room),
        "merged": scores.merges(room) if viewer.controls else [],
        "page": page,
        "games": [scores.summary(match) | {"number": newest - index} for index, match in enumerate(page)],
    }
    return render(request, "scoring/scores.html", context)


@reads_room
def scores_csv(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    return spreadsheet.download(scores.as_csv(scores.rows(scene.room)), f"werewolf-{scene.room.code}.csv")


@require_http_methods(["GET", "HEAD", "POST"])
def delete_room(request: HttpRequest, code: str) -> HttpResponse:
    with room_transaction.in_room(request, code) as (scene, viewer):
        need_control(viewer)
        room = scene.room
        if request.method != "POST":
            own_clubs = Club.organised_by(room.judge.cookie_hash).filter(games__match__room=room)
            context = {"room": room, "is_live": scene.is_live, "club_games": ledger.counted_games(room)}
            return render(request, "scoring/delete_room.html", context | {"own_club": own_clubs.first()})
    with room_transaction.deleting(room.code) as scene:
        if ledger.counted_games(scene.room):
            raise ForbiddenError(_("This room's games count for a club. An organiser must take them out first."))
    return redirect("hall")
