"""Taps and panels in a room: draws, finding one's name on the roster, and the standings on its TV."""

from string import ascii_uppercase
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from games.clubs import draws, enrolment, member_seats, roster, seasons
from games.clubs.views import results
from games.common import limits
from games.common.fields import ids_in
from games.common.names import clean_name, name_key
from games.common.passphrase import behind_passphrase
from games.common.refusals import ForbiddenError
from games.engine.words import RefusedError, _
from games.models import NAME_LENGTH, Club, Organiser
from games.room import access
from games.room.access import Viewer
from games.room.live.room_transaction import changing_together, in_room
from games.room.loaded_room import Scene
from games.room.views.common import need_control, need_secrets, reads_room, tap
from games.scoring.rights import ORGANISERS_ONLY

NAMES_OFFERED = 40


def _need_organiser(scene: Scene, viewer: Viewer) -> Organiser:
    """The room's judge, if she is an organiser of its club."""
    need_control(viewer)
    if organiser := Organiser.at(scene.room.club_id, scene.room.judge.cookie_hash):
        return organiser
    raise ForbiddenError(ORGANISERS_ONLY)


def draw_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, Any]:
    need_control(viewer)
    room = scene.room
    draws.check_own_seating(room)
    may_add = viewer.sees_secrets and room.club_id
    return {
        "seated": len(scene.seated),
        "waiting": len(scene.waiting),
        "absent": roster.regulars_first(room.club_id, draws.absent(room)) if may_add else [],
        "may_split": Organiser.at(room.club_id, room.judge.cookie_hash) is not None,
    }


@tap(need_secrets)
def mark_present(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    draws.mark_present(scene, ids_in(request.POST.getlist("member")))


def tables_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, Any]:
    _need_organiser(scene, viewer)
    rooms = list(member_seats.tables_with(scene.room))
    present = draws.present_at(rooms)
    needed = max(len(rooms), 2, round(len(present) / scene.room.size))
    opened = [(room.code, room.table_name) for room in rooms] + [("", "")] * (draws.MOST_TABLES - len(rooms))
    tables = [(code, name, letter) for (code, name), letter in zip(opened, ascii_uppercase, strict=False)]
    return {
        "present": len(present),
        "size": scene.room.size,
        "wanted": tables[:needed],
        "spare": tables[needed:],
        "known": " ".join(room.code for room in rooms),
        "phones": [(seat.pk, seat.name) for seat in present if seat.device_id not in (None, scene.room.judge_id)],
    }


def _plans(request: HttpRequest) -> list[draws.Plan]:
    """The form has a row for each possible table. Only the rows with a name become plans."""
    posted = request.POST
    rows = zip(posted.getlist("table"), posted.getlist("code"), ids_in(posted.getlist("judge")), strict=False)
    plans = [draws.Plan(clean_name(name), code, judge) for name, code, judge in rows]
    if any(len(plan.name) > NAME_LENGTH for plan in plans):
        raise RefusedError(_("A name can have at most 20 characters."))
    return [plan for plan in plans if plan.name]


@require_POST
@behind_passphrase
def split(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, viewer):
        _need_organiser(scene, viewer)
        code, codes = scene.room.code, [room.code for room in member_seats.tables_with(scene.room)]
    plans = _plans(request)
    limits.NEW_ROOMS.count(request)
    with changing_together(codes) as scenes:
        scene = scenes[code]
        _need_organiser(scene, access.viewer_of(scene, request))
        if scene.room.closed:
            raise RefusedError(_("This room is closed."))
        # A second tap would open the new tables twice.
        if request.POST.get("known", "").split() != [room.code for room in member_seats.tables_with(scene.room)]:
            raise RefusedError(_("The tables have changed. Look again."))
        draws.split(scene, [other for other in scenes.values() if other is not scene], plans)
    return HttpResponse(status=204)


@tap(need_control)
def enrol_guests(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    organiser = _need_organiser(scene, viewer)
    Club.lock(organiser.club_id)
    enrolment.enrol(organiser.club, [seat.name for seat in roster.guests_among(scene.seated.values())], organiser.name)


@tap(need_control)
def show_standings(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    _need_organiser(scene, viewer)
    scene.room.update(shows_standings=request.POST.get("on") == "1")


@require_safe
def names(request: HttpRequest, code: str) -> HttpResponse:
    """The roster's names that match the typed text, for anyone who has the room's code."""
    typed = request.GET.get("name", "")[:100]
    with in_room(request, code) as (scene, _viewer):
        club_id = None if scene.room.closed else scene.room.club_id
        found = roster.search(club_id, draws.absent(scene.room), typed) if club_id else []
        is_guest = bool(club_id and name_key(typed)) and roster.person_called(club_id, typed) is None
    context = {"names": found[:NAMES_OFFERED], "has_more": len(found) > NAMES_OFFERED, "is_guest": is_guest}
    return render(request, "clubs/names.html", context)


@reads_room
def standings(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    """The top of the season, with no link into the club, once an organiser has put it on this room's TV."""
    club = scene.room.club
    if club is None or scene.room.closed or not scene.room.shows_standings:
        return HttpResponse(status=204)
    season = seasons.current(club)
    if request.GET.get("seen") == results.edition(club, season):
        return HttpResponse(status=204)
    context = results.live_table(season, results.A_TV_COLUMN) | {
        "on_tv": True,
        "room_url": scene.room.get_absolute_url(),
    }
    return render(request, "clubs/standings.html", context)


@tap(need_control)
def shuffle(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    draws.shuffle_seats(scene)
