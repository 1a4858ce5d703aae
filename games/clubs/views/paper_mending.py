"""Mending a game on paper, on the form that entered it."""

from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext

from games.clubs import paper_mending
from games.clubs.views import paper
from games.clubs.views.visit import Visit
from games.common.refusals import MissingError
from games.engine.words import _
from games.models import Match, Room
from games.scoring.wording import MENDED_SINCE


def _match(visit: Visit, pk: int) -> Match:
    visit.need_organiser()
    if match := Match.objects.filter(pk=pk, on_paper=True, club_game__club=visit.club).first():
        return match
    raise MissingError(_("This club has no such game on paper."))


def _planned(visit: Visit, match: Match) -> paper.Planned:
    board, members = paper_mending.board_of(match), paper_mending.members_of(match)
    return paper.Planned(None, board, members, "", reverse("club_mend", args=[visit.club.key, match.pk]), match)


def its_room(visit: Visit, pk: int) -> QuerySet[Room]:
    return Room.objects.filter(pk=_match(visit, pk).room_id)


def page(visit: Visit, pk: int) -> HttpResponse:
    match, given = _match(visit, pk), paper.given_in(visit)
    visit = visit._replace(back={"url": reverse("points", args=[match.token]), "name": gettext("This game's points")})
    if given.get("stamp", match.stamp) != match.stamp:  # She starts again from the game as it is now.
        visit, given = visit._replace(error=gettext(MENDED_SINCE)), QueryDict()
    return paper.form(visit, given, _planned(visit, match))


def save(visit: Visit, pk: int) -> HttpResponse:
    match, posted = _match(visit, pk), visit.request.POST
    board, seats, at = paper.posted_game(visit, _planned(visit, match))
    paper_mending.mend(match, board, seats, posted.get("winner", ""), at=at, stamp=posted.get("stamp", ""), by=visit.by)
    return redirect("points", match.token)
