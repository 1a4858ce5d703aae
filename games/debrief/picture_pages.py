"""The page that draws any shareable picture, and the picture of a room's scoreboard."""

from datetime import datetime

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext

from games.debrief import keepsakes
from games.debrief.keepsakes import Block
from games.engine.words import RefusedError, _
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import reads_room
from games.scoring import scores

NO_POINTS = _("No points yet. They appear when a game that counts has finished.")


def picture_page(
    request: HttpRequest, title: str, back: str, blocks: list[Block], moment: datetime | None
) -> HttpResponse:
    """The browser formats `moment`, since only the browser knows the reader's time zone."""
    keepsake = {"blocks": blocks, "moment": moment, "maker": gettext("Werewolf at the table")}
    return render(request, "debrief/keepsake.html", {"title": title, "back": back, "keepsake": keepsake})


@reads_room
def scoreboard(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    room, rows = scene.room, scores.rows(scene.room)
    latest = room.matches.aggregate(latest=Max("finished_at"))["latest"]
    if not rows:
        raise RefusedError(NO_POINTS)
    blocks = keepsakes.of_standings(gettext("Scoreboard"), [room.table_name], rows)
    return picture_page(request, gettext("Standings picture"), reverse("scores", args=[room.code]), blocks, latest)
