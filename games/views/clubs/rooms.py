"""Which club a room counts for, and whose saved setups its judge is offered."""

from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.actions import club_rooms
from games.clubs import organisers
from games.clubs.models import Club
from games.engine.words import _
from games.forms.fields import clean_code, ids_in
from games.models import Room, SavedBoard
from games.state import access
from games.state.access import ForbiddenError
from games.views.clubs.visit import ORGANISERS_ONLY, Visit

ROOMS_A_PAGE = 30


def organised(request: HttpRequest) -> Club | None:
    """The club that a setup form names, if this device organises it."""
    own = organisers.clubs_of(access.device_of(request.COOKIES))
    return own.filter(pk__in=ids_in(request.POST.getlist("club")[:1])).first()


def chosen(request: HttpRequest) -> Club | None:
    """The club that a new room is to count for."""
    if not request.POST.get("club"):
        return None
    if club := organised(request):
        return club
    raise ForbiddenError(ORGANISERS_ONLY)


def setups_for(device: str) -> QuerySet[SavedBoard]:
    """Her own, and those of any club that she organises or is judging for."""
    judging = Room.objects.filter(judge__device=device, closed="").values("club")
    own = SavedBoard.objects.filter(player__device=device).values("pk")
    usable = Q(pk__in=own) | Q(club__in=organisers.clubs_of(device)) | Q(club__in=judging)
    return SavedBoard.objects.filter(usable).select_related("club").order_by("name")


def delete_setup(device: str, pk: int) -> None:
    if board := setups_for(device).filter(pk=pk).first():
        if board.club_id and not organisers.organiser_of(board.club_id, device):
            raise ForbiddenError(ORGANISERS_ONLY)
        board.delete()


def page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    club = visit.club
    games = Count("matches", filter=Q(matches__club_game__in=club.games.filter(has_counted=True, is_out=False)))
    rooms = club_rooms.of_club(club).select_related("judge").annotate(games=games).order_by("-pk")
    if code := clean_code(visit.request.GET.get("room", "")):
        rooms = rooms.filter(code=code)
    listed = Paginator(rooms, ROOMS_A_PAGE).get_page(visit.request.GET.get("page"))
    names = dict(club.organisers.values_list("player", "name"))
    return visit.page(
        "rooms", page=listed, rooms=[(room, names.get(room.judge_id, room.judge.name)) for room in listed]
    )


def own_room(visit: Visit) -> QuerySet[Room]:
    """Only its own judge can give a room to her club."""
    device, code = access.device_of(visit.request.COOKIES), clean_code(visit.request.POST.get("code", ""))
    return Room.objects.filter(code=code, judge__device=device)


def take_in(visit: Visit) -> HttpResponse:
    """For an evening that was opened as a casual room by mistake."""
    if not (room := own_room(visit).first()):
        raise ForbiddenError(_("Only the judge can do this."))
    club_rooms.take_in(visit.scenes[room.code], visit.club, visit.by)
    club_rooms.put_games_back(room, visit.club, visit.by)
    return redirect(visit.club)


def clubs_room(visit: Visit) -> QuerySet[Room]:
    return club_rooms.of_club(visit.club).filter(code=clean_code(visit.request.POST.get("code", "")))


def detach(visit: Visit) -> HttpResponse:
    for room in clubs_room(visit):
        club_rooms.detach(visit.scenes[room.code], visit.club, visit.by)
        if "with_games" in visit.request.POST:
            club_rooms.take_games_out(room, visit.club, visit.by)
    return redirect("club_rooms", visit.club.key)
