"""A club's record of amendments, which anyone with its link may read and an organiser may reverse."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs import reversals
from games.clubs.views.visit import Visit
from games.common.fields import id_in
from games.engine.words import RefusedError, _
from games.models import Amendment, Room
from games.scoring import amendment_rows, amendments

LINES_PER_PAGE = 30


def page(visit: Visit) -> HttpResponse:
    listed = Paginator(amendments.of_club(visit.club).select_related("match__room"), LINES_PER_PAGE)
    shown = listed.get_page(visit.request.GET.get("page"))
    return visit.page("record", page=shown, lines=amendment_rows.of(shown))


def _picked(visit: Visit) -> Amendment:
    if amendment := amendments.of_club(visit.club).filter(pk=id_in(visit.request.POST.get("amendment", ""))).first():
        return amendment
    raise RefusedError(_("That is no longer on the club's record."))


def its_room(visit: Visit) -> QuerySet[Room]:
    return reversals.room_of(_picked(visit))


def reverse(visit: Visit) -> HttpResponse:
    amendment = _picked(visit)
    reversals.reverse(visit.club, amendment, next(iter(visit.scenes.values()), None), visit.by)
    if amendment.match and "stay" in visit.request.POST:  # It was tapped on the game's own page.
        return redirect("points", amendment.match.token)
    return redirect("club_record", visit.club.key)
