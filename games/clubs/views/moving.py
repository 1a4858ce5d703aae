"""Asks for confirmation before a change moves games between seasons, or into or out of a club."""

from collections import Counter
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext

from games.clubs.views.visit import Unconfirmed, Visit
from games.models import Club
from games.room.views.common import View
from games.scoring.ledger import AT_STAKE

Place = tuple[int | None, str]  # A season's id and name.


def _places(club: Club) -> dict[int, Place]:
    """By match id, the season of each game that has points at stake."""
    games = club.games.filter(AT_STAKE, is_out=False).values_list("match", "season", "season__name")
    nowhere = gettext("No season")
    return {match: (season, name or nowhere) for match, season, name in games}


def asking_first(view: View) -> View:
    """Runs the view, and rolls it back if it moves games and the organiser has not confirmed those counts."""

    @wraps(view)
    def handle(visit: Visit, **path: Any) -> HttpResponse:
        before = _places(visit.club)
        response = view(visit, **path)
        after, outside = _places(visit.club), (0, gettext("Outside the club"))
        pairs = ((before.get(match, outside), after.get(match, outside)) for match in before | after)
        moves = sorted(Counter((old[1], new[1]) for old, new in pairs if old[0] != new[0]).items())
        offer, posted = " ".join(str(games) for _route, games in moves), visit.request.POST
        if not moves or posted.get("moves") == offer:
            return response
        names = sorted(posted.keys() - {"moves", "csrfmiddlewaretoken"})
        fields = [(name, value) for name in names for value in posted.getlist(name)]  # A line-up keeps its order.
        total = sum(games for _route, games in moves)
        raise Unconfirmed(visit.page("moving", moves=moves, total=total, offer=offer, fields=fields))

    return handle
