"""The pictures to take home: a game's 战报 and a room's scoreboard."""

from datetime import datetime

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.engine.words import RefusedError, _
from games.live.room_transaction import in_room
from games.records import keepsakes, scores
from games.records.keepsakes import Block, Standing
from games.state.snapshot import snapshot
from games.views.common import finished_match, refusing
from games.wording import narration

NO_POINTS = _("No points yet. They appear when a game that counts has finished.")


def picture_page(
    request: HttpRequest, title: str, back: str, blocks: list[Block], moment: datetime | None
) -> HttpResponse:
    """The browser words the date, since only it knows the reader's time zone."""
    keepsake = {"blocks": blocks, "moment": moment, "maker": gettext("Werewolf at the table")}
    return render(request, "games/records/keepsake.html", {"title": title, "back": back, "keepsake": keepsake})


@require_safe
@snapshot()
def game(request: HttpRequest, token: str) -> HttpResponse:
    match = finished_match(token)
    with narration.on_board(match.preset):
        blocks = keepsakes.of_game(match, counts=scores.counts(match))
    return picture_page(request, gettext("Game picture"), match.get_absolute_url(), blocks, match.finished_at)


@require_safe
@refusing
def scoreboard(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, _viewer):
        room = scene.room
        rows = [
            Standing(rank, name, score.games, score.wins, score.mvps, score.points)
            for rank, name, _device, score in scores.standings(room)
        ]
        latest = room.matches.aggregate(latest=Max("finished_at"))["latest"]
    if not rows:
        raise RefusedError(NO_POINTS)
    blocks = keepsakes.of_standings(gettext("Scoreboard"), [room.table_name], rows)
    return picture_page(request, gettext("Standings picture"), reverse("scores", args=[room.code]), blocks, latest)


urlpatterns = [
    path("m/<slug:token>/picture/", game, name="game_picture"),
    path("r/<code>/scores/picture/", scoreboard, name="scores_picture"),
]
