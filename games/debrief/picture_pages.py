"""The page that draws any picture to take home, and the picture of a room's scoreboard."""

from datetime import datetime

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.common.refusals import refusing
from games.debrief import keepsakes
from games.debrief.keepsakes import Block, PictureRow
from games.engine.words import RefusedError, _
from games.room.live.room_transaction import in_room
from games.scoring import scores

NO_POINTS = _("No points yet. They appear when a game that counts has finished.")


def picture_page(
    request: HttpRequest, title: str, back: str, blocks: list[Block], moment: datetime | None
) -> HttpResponse:
    """The browser words the date, since only it knows the reader's time zone."""
    keepsake = {"blocks": blocks, "moment": moment, "maker": gettext("Werewolf at the table")}
    return render(request, "debrief/keepsake.html", {"title": title, "back": back, "keepsake": keepsake})


@require_safe
@refusing
def scoreboard(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, _viewer):
        room = scene.room
        rows = [
            PictureRow(row.rank, row.name, row.score.games, row.score.wins, row.score.mvps, row.score.points)
            for row in scores.rows(room)
        ]
        latest = room.matches.aggregate(latest=Max("finished_at"))["latest"]
    if not rows:
        raise RefusedError(NO_POINTS)
    blocks = keepsakes.of_standings(gettext("Scoreboard"), [room.table_name], rows)
    return picture_page(request, gettext("Standings picture"), reverse("scores", args=[room.code]), blocks, latest)
