"""An entrant's page: checking in, and where to go. It shows no room code but that of his own table."""

import time
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.clubs import roster, schemes
from games.common import devices, narration
from games.common.fields import NameForm, cleaned
from games.common.refusals import ForbiddenError, MissingError
from games.common.snapshot import snapshot
from games.engine.words import RefusedError, _
from games.models import Club, Entrant, Organiser, Seat
from games.people.claims import tag_of
from games.room.access import Viewer
from games.room.live.room_transaction import changing_together
from games.room.loaded_room import Scene
from games.room.views.common import reads_room
from games.scoring import ledger
from games.tournaments import entrants, shown
from games.tournaments.next_step import Progress
from games.tournaments.overview import Overview
from games.tournaments.views.common import tournament_at

NAMES_OFFERED = 40
SECONDS_SHARED = 30  # A restore can bring back a club's `revision`, so a shared page also expires.
OWN_PARTS = (Entrant.PLAYS, Entrant.JUDGES, Entrant.WATCHES)


def _part(request: HttpRequest) -> str:
    return next((part for part in OWN_PARTS if part == request.POST.get("part")), Entrant.PLAYS)


def _own_entrant(request: HttpRequest, overview: Overview) -> Entrant | None:
    cookie_hash = devices.cookie_hash_of(request.COOKIES)
    return next((one for one in overview.entrants if one.device and one.device.cookie_hash == cookie_hash), None)


@require_safe
def home(request: HttpRequest, token: str) -> HttpResponse:
    return _home(request, token)


@lru_cache(maxsize=8)
def _shared(token: str, *_key: object) -> tuple[Progress, dict[str, Any]]:
    """What every entrant's page has in common. After a cut, hundreds of phones ask for it at each change."""
    progress = Progress(tournament_at(token))
    summary = shown.summary(progress)
    return progress, summary | {"standings": render_to_string("tournaments/standings.html", summary | {"links": True})}


@snapshot()
def _home(request: HttpRequest, token: str, error: str = "") -> HttpResponse:
    tournament = tournament_at(token)
    if request.GET.get("seen") == str(tournament.club.revision):
        return HttpResponse(status=204)
    progress, summary = _shared(token, tournament.club.revision, get_language(), time.time() // SECONDS_SHARED)
    me, device = _own_entrant(request, progress), devices.known_device(request)
    context = summary | (_place_of(me, progress) if me else {})
    context |= {
        "awaits_seat": me is not None,
        "is_organiser": Organiser.at(tournament.club_id, devices.cookie_hash_of(request.COOKIES)) is not None,
        "name": request.POST.get("name", device.name if device else ""),
        "was_here": "was_here" in request.GET,  # The form for checking in is outside the part that polls.
        "parts": [(part, entrants.PARTS[part]) for part in OWN_PARTS],
        "chosen_part": _part(request),
        "scoring": schemes.in_lines(tournament),
        "error": error,
    }
    return render(request, "tournaments/home.html", context, status=409 if error else 200)


def _place_of(me: Entrant, progress: Progress) -> dict[str, Any]:
    """Where this phone should be now."""
    latest, member = progress.latest, progress.present_ids.get(me.member_id or 0)
    stage, standings = list(progress.standings.items())[-1]
    if me.is_waiting:
        return {"me": me, "tag": tag_of(me.pk)}
    mine = Q(device=me.device) | (ledger.whose(me.member.person.root_id) if me.member else Q())
    return {
        "judging": [table.room for table in progress.unsettled if table.room and table.room.judge_id == me.device_id],
        "me": me,
        "seat": Seat.objects.filter(mine, room__in=progress.rooms.values())
        .exclude(number=None)
        .select_related("room")
        .first(),
        "round": latest,
        "is_between_rounds": latest is None or latest.is_settled,
        "sits_out": latest and not latest.is_settled and member in progress.bench(latest),
        "is_cut": me.part == Entrant.PLAYS and member not in progress.field(stage),
        "place": standings.place_of(member),
    }


@require_safe
@snapshot()
def names(request: HttpRequest, token: str) -> HttpResponse:
    club_id = tournament_at(token).club_id
    found = roster.search(club_id, roster.listed(club_id), request.GET.get("name", "")[:100])
    return render(
        request, "tournaments/names.html", {"names": found[:NAMES_OFFERED], "has_more": len(found) > NAMES_OFFERED}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def check_in(request: HttpRequest, token: str) -> HttpResponse:
    tournament, posted = tournament_at(token), request.POST.copy()
    if request.method != "POST":  # As when the language is changed on a page that answered a POST.
        return redirect(tournament)
    posted["name"] = posted.get("picked") or posted.get("name", "")
    try:
        name, device = cleaned(NameForm, posted)["name"], devices.ensure_device(request)
        codes = set(entrants.rooms_seating(tournament, name).values_list("code", flat=True))
        with changing_together(list(codes)) as scenes:
            Club.lock(tournament.club_id)
            tournament = tournament_at(token)
            if set(entrants.rooms_seating(tournament, name).values_list("code", flat=True)) - codes:
                raise RefusedError(_("The tables have changed. Look again."))
            room = entrants.check_in(tournament, device, name, _part(request), scenes.values())
    except MissingError:
        raise
    except RefusedError as refusal:
        return _home(request, token, narration.sentence(refusal.line))
    return redirect(room or tournament)


@require_POST
def withdraw(request: HttpRequest, token: str) -> HttpResponse:
    with transaction.atomic():
        Club.lock(tournament_at(token).club_id)
        overview = Overview(tournament_at(token))
        if me := _own_entrant(request, overview):
            entrants.withdraw(overview, me)
    return redirect(overview.tournament)


@reads_room
def from_room(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    """Leads from a table to its event. A spectator needs only the room's code, so he is not given the event's link."""
    tournament = scene.room.tournament
    if tournament is None or not (viewer.controls or viewer.number):
        raise ForbiddenError(_("Scan the event's QR code to see its standings."))
    is_organiser = viewer.device and Organiser.at(tournament.club_id, viewer.device.cookie_hash)
    return redirect(tournament.desk_url if is_organiser else tournament)
