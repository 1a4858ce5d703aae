"""A club's list of rooms, and attaching or detaching a room."""

from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs import club_rooms
from games.clubs.views.visit import Visit
from games.common import devices
from games.common.fields import clean_code
from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.models import Room

ROOMS_PER_PAGE = 30


def page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    club = visit.club
    games = Count("matches", filter=Q(matches__club_game__in=club.games.filter(has_counted=True, is_out=False)))
    rooms = club_rooms.of_club(club).select_related("judge").annotate(games=games).order_by("-pk")
    if code := clean_code(visit.request.GET.get("room", "")):
        rooms = rooms.filter(code=code)
    listed = Paginator(rooms, ROOMS_PER_PAGE).get_page(visit.request.GET.get("page"))
    names = dict(club.organisers.values_list("device", "name"))
    return visit.page(
        "rooms", page=listed, rooms=[(room, names.get(room.judge_id, room.judge.name)) for room in listed]
    )


def own_room(visit: Visit) -> QuerySet[Room]:
    """The posted room, if this device is its judge. Nobody else may attach a room to a club."""
    cookie_hash, code = devices.cookie_hash_of(visit.request.COOKIES), clean_code(visit.request.POST.get("code", ""))
    return Room.objects.filter(code=code, judge__cookie_hash=cookie_hash)


def take_in(visit: Visit) -> HttpResponse:
    """Attaches a room that was opened as a casual room by mistake."""
    if not (room := own_room(visit).first()):
        raise ForbiddenError(_("Only whoever runs this room can do this."))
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
