"""What anyone with a tournament's link may do: check in, and read its tables and standings.

These pages hold no room code but the reader's own, and no link to the club for anyone but an organiser.
"""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.clubs import figures, games_csv, pictures, roster, schemes
from games.clubs.views.results import member_of
from games.common import devices, narration
from games.common.fields import NameForm, cleaned
from games.common.qr_codes import scannable
from games.common.refusals import ForbiddenError, MissingError
from games.common.snapshot import snapshot
from games.debrief import keepsakes
from games.engine.step_names import StepName
from games.engine.words import RefusedError, _
from games.models import Club, Entrant, Organiser, Room, Seat, Tournament
from games.people.claims import tag_of
from games.room.access import Viewer
from games.room.live.room_transaction import changing_together
from games.room.loaded_room import Scene, reading
from games.room.views.common import reads_room
from games.scoring import ledger, totals
from games.scoring.point_rules import Tally, in_full
from games.scoring.spreadsheet import download
from games.tournaments import entrants, shown
from games.tournaments.next_step import Progress
from games.tournaments.overview import Overview, games_of

NAMES_OFFERED = 40
SECONDS_SHARED = 30  # A restore can bring back a club's `revision`, so a shared page also expires.
OWN_PARTS = (Entrant.PLAYS, Entrant.JUDGES, Entrant.WATCHES)


def _tournament(token: str) -> Tournament:
    if tournament := Tournament.objects.filter(token=token).select_related("club").first():
        return tournament
    raise MissingError(_("This event's link is wrong or has been replaced. Scan its QR code again."))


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
    progress = Progress(_tournament(token))
    summary = shown.summary(progress)
    return progress, summary | {"standings": render_to_string("tournaments/standings.html", summary | {"links": True})}


@snapshot()
def _home(request: HttpRequest, token: str, error: str = "") -> HttpResponse:
    tournament = _tournament(token)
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
    club_id = _tournament(token).club_id
    found = roster.search(club_id, roster.listed(club_id), request.GET.get("name", "")[:100])
    return render(
        request, "tournaments/names.html", {"names": found[:NAMES_OFFERED], "has_more": len(found) > NAMES_OFFERED}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def check_in(request: HttpRequest, token: str) -> HttpResponse:
    tournament, posted = _tournament(token), request.POST.copy()
    if request.method != "POST":  # As when the language is changed on a page that answered a POST.
        return redirect(tournament)
    posted["name"] = posted.get("picked") or posted.get("name", "")
    try:
        name, device = cleaned(NameForm, posted)["name"], devices.ensure_device(request)
        codes = set(entrants.rooms_seating(tournament, name).values_list("code", flat=True))
        with changing_together(list(codes)) as scenes:
            Club.lock(tournament.club_id)
            tournament = _tournament(token)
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
        Club.lock(_tournament(token).club_id)
        overview = Overview(_tournament(token))
        if me := _own_entrant(request, overview):
            entrants.withdraw(overview, me)
    return redirect(overview.tournament)


@require_safe
def wall(request: HttpRequest, token: str) -> HttpResponse:
    with snapshot():
        progress = Progress(_tournament(token))
        context, latest = shown.summary(progress), progress.latest
        is_showing_round = latest and not context["is_over"]
        tables = shown.tables(progress, latest.tables) if latest and is_showing_round else []
        bench = progress.bench(latest) if latest and is_showing_round and not latest.is_settled else []
        context |= {"round": is_showing_round and latest, "bench": narration.listing(map(progress.name_of, bench))}
        context["checked_in"] = [] if latest else [name for _pk, name in progress.named(progress.players)]
    # A live game is read under its room's lock, which must not be taken inside an older snapshot.
    context["tables"] = [
        one._replace(state=_hour_at(one.table.room) or one.state) if one.table.is_live else one for one in tables
    ]
    return render(request, "tournaments/wall.html", context | scannable(request, context["base"]))


def _hour_at(room: Room | None) -> str:
    """The night or day that everybody at the table can see."""
    with suppress(Room.DoesNotExist), reading(room.code if room else "") as scene:
        if (
            scene.is_live
            and scene.running.broken_at is None
            and (public := scene.game.public).step is not StepName.DEAL
        ):
            return narration.when(public.round, public.dark)
    return ""


@require_safe
@snapshot()
def member(request: HttpRequest, token: str, pk: int) -> HttpResponse:
    tournament = _tournament(token)
    club, scoring = tournament.club, in_full(tournament.scoring)
    found = club.members.get(person=member_of(club, pk).person.root_id)
    entries = ledger.of_person(found.person_id).filter(match__club_game__in=games_of(tournament))
    if not entries.exists():  # The link is the tournament's, so it shows nobody else on the roster.
        raise Http404
    tally = totals.tallies(entries, scoring).get(found.person_id, Tally({}, scoring))
    context = figures.of(club, entries, tally, request.GET.get("page")) | {"member": found, "tournament": tournament}
    return render(request, "tournaments/member.html", context)


@require_safe
@snapshot()
def picture(request: HttpRequest, token: str) -> HttpResponse:
    tournament = _tournament(token)
    summary = shown.summary(Progress(tournament))
    last, *earlier = summary["stages"]
    more = []
    for one in earlier:
        more.append({"kind": "heading", "text": one.stage.name})
        more += keepsakes.standings_table(gettext("Name"), one.standings.places, one.standings.ranking.by_average)
    lines = [f"{tournament.club.name} · {tournament.day}", last.stage.name]
    return pictures.page(
        request, tournament.name, lines, last.standings, summary["base"], with_podium=summary["is_over"], more=more
    )


@require_safe
@snapshot()
def spreadsheet(request: HttpRequest, token: str) -> HttpResponse:
    tournament = _tournament(token)
    content = games_csv.as_csv(tournament.club, games_of(tournament), tournament.scoring)
    return download(content, f"werewolf-event-{tournament.day:%Y%m%d}.csv")


@reads_room
def from_room(request: HttpRequest, scene: Scene, viewer: Viewer) -> HttpResponse:
    """Leads from a table to its event. A spectator needs only the room's code, so he is not given the event's link."""
    tournament = scene.room.tournament
    if tournament is None or not (viewer.controls or viewer.number):
        raise ForbiddenError(_("Scan the event's QR code to see its standings."))
    is_organiser = viewer.device and Organiser.at(tournament.club_id, viewer.device.cookie_hash)
    return redirect(tournament.desk_url if is_organiser else tournament)
