"""Finding a tournament, by its own link or for an organiser of its club."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse

from games.clubs.views.visit import Visit
from games.common.refusals import MissingError
from games.engine.words import _
from games.models import Room, Tournament


def tournament_at(token: str) -> Tournament:
    if tournament := Tournament.objects.filter(token=token).select_related("club").first():
        return tournament
    raise MissingError(_("This event's link is wrong or has been replaced. Scan its QR code again."))


def tournament_in(visit: Visit, pk: int) -> Tournament:
    visit.need_organiser()
    if tournament := visit.club.tournaments.filter(pk=pk).first():
        return tournament
    raise MissingError(_("This event has been deleted."))


def its_rooms(visit: Visit, pk: int, **_path: Any) -> QuerySet[Room]:
    return tournament_in(visit, pk).rooms.filter(closed="")


def below_desk(visit: Visit, tournament: Tournament) -> Visit:
    return visit._replace(back={"url": tournament.desk_url, "name": tournament.name})


def show(visit: Visit, tournament: Tournament, name: str, **context: Any) -> HttpResponse:
    return below_desk(visit, tournament).show(f"tournaments/{name}.html", context | {"tournament": tournament})
