"""A season's standings as a picture to take home."""

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext

from games.clubs import standings
from games.clubs.views.visit import Visit
from games.debrief import keepsakes
from games.debrief.keepsakes import PictureRow
from games.debrief.picture_pages import NO_POINTS, picture_page
from games.engine.words import RefusedError


def season(visit: Visit) -> HttpResponse:
    club, season = visit.club, visit.season()
    rows = [
        PictureRow(one.rank, one.name, one.games, one.wins, one.mvps, one.points) for one in standings.places(season)
    ]
    if not rows:
        raise RefusedError(NO_POINTS)
    days = f"{season.first_day} – {season.last_day or club.today}"
    blocks = keepsakes.of_standings(club.name, [season.name, days], rows)
    blocks.append({"kind": "note", "text": gettext(standings.TIE_BREAKS)})
    back = f"{club.get_absolute_url()}?season={season.pk}"
    return picture_page(visit.request, gettext("Standings picture"), back, blocks, timezone.now())
