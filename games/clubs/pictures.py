"""Standings as a picture to take home."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext

from games.clubs.standings import Standings
from games.debrief import keepsakes
from games.debrief.picture_pages import NO_POINTS, picture_page
from games.engine.words import RefusedError


def page(
    request: HttpRequest,
    title: str,
    lines: Iterable[str],
    ranked: Standings,
    back: str,
    *,
    with_podium: bool = False,
    more: Iterable[keepsakes.Block] = (),
) -> HttpResponse:
    if not ranked.places:
        raise RefusedError(NO_POINTS)
    blocks = [keepsakes.banner(title, lines)]
    if with_podium and ranked.podium:
        blocks.append({"kind": "podium", "steps": [step._asdict() for step in ranked.podium]})
    blocks += keepsakes.standings_table(gettext("Name"), ranked.places, ranked.ranking.by_average)
    blocks.append({"kind": "note", "text": ranked.ranking.in_words})
    blocks += more
    if ranked.teams:
        blocks += keepsakes.standings_table(gettext("Team"), ranked.teams)
    return picture_page(request, gettext("Standings picture"), back, blocks, timezone.now())
