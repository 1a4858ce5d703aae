"""The page that draws any shareable picture, for a game, a room's scoreboard or a season."""

from datetime import datetime

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext

from games.debrief import keepsakes, posters
from games.debrief.debrief import Debrief
from games.debrief.keepsakes import Block
from games.engine.words import RefusedError, _
from games.models import Match
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.hours import Sky
from games.room.screens.result import sky_of_ending
from games.room.views.common import reads_room
from games.scoring import scores

NO_POINTS = _("No points yet. They appear when a game that counts has finished.")
OVER_STANDINGS = Sky("night", "village")


def picture_page(
    request: HttpRequest,
    title: str,
    back: str,
    blocks: list[Block],
    moment: datetime | None,
    *,
    sky: Sky = OVER_STANDINGS,
    poster: Block | None = None,
) -> HttpResponse:
    """The browser formats `moment`, since only the browser knows the reader's time zone."""
    keepsake = {"poster": poster, "blocks": blocks, "moment": moment, "maker": gettext("Werewolf at the table")}
    return render(request, "debrief/keepsake.html", {"title": title, "back": back, "sky": sky, "keepsake": keepsake})


def of_game(request: HttpRequest, match: Match) -> HttpResponse:
    """The poster, and under it the long record."""
    debrief, title, back = Debrief(match), gettext("Game picture"), match.get_absolute_url()
    record, sky = keepsakes.of_game(debrief), sky_of_ending(match)
    return picture_page(request, title, back, record, match.finished_at, sky=sky, poster=posters.of(debrief))


@reads_room
def scoreboard(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    room, rows = scene.room, scores.rows(scene.room)
    latest = room.matches.aggregate(latest=Max("finished_at"))["latest"]
    if not rows:
        raise RefusedError(NO_POINTS)
    blocks = keepsakes.of_standings(gettext("Scoreboard"), [room.table_title], rows)
    return picture_page(request, gettext("Standings picture"), reverse("scores", args=[room.code]), blocks, latest)
