"""The organiser's list of who is here, and of who is kept apart or in which team."""

from collections import Counter
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from games.clubs import enrolment, roster
from games.clubs.views import teams
from games.clubs.views.visit import Visit
from games.common.fields import NameForm, cleaned, ids_in
from games.common.names import name_key, shown_name
from games.common.narration import listing
from games.engine.words import RefusedError, _
from games.models import Entrant, Tournament
from games.people.claims import tag_of
from games.tournaments import entrants
from games.tournaments.overview import Overview
from games.tournaments.views.common import below_desk, show, tournament_in

MOST_GROUPS = 100
WHY_WAITING = dict.fromkeys((Entrant.PLAYS, Entrant.WATCHES), _("Already here, on another phone"))
WHY_WAITING |= {Entrant.JUDGES: _("A judge's new device"), Entrant.HAS_GONE: _("Dropped out")}


class Asking(NamedTuple):
    """A phone that waits to be let in. Only a new name is ticked beforehand, since it takes nothing from anybody."""

    pk: int
    name: str
    tag: int
    why: str
    is_ticked: bool


def waiting(overview: Overview) -> dict[str, object]:
    """The context of `waiting.html`. `returning` is for a change of address, when every player is on a new phone."""
    phones = [one for one in overview.entrants if one.is_waiting]
    rivals, asking, returning = Counter(name_key(one.name) for one in phones), [], []
    for one in phones:
        known, is_alone = entrants.namesake(overview, one.member, one.name), rivals[name_key(one.name)] == 1
        why = WHY_WAITING[known.part] if known else _("Not on the roster yet")
        asking.append(Asking(one.pk, one.name, tag_of(one.pk), gettext(why), is_alone and not known))
        if known and is_alone and known.part in (Entrant.PLAYS, Entrant.WATCHES):
            returning.append(one.pk)
    return {"waiting": asking, "returning": returning}


def page(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    overview, club_id = Overview(tournament), visit.club.pk
    here = [one for one in overview.entrants if not one.is_waiting]
    parts = [
        (part, gettext(label), [(one.pk, shown_name(one.name)) for one in here if one.part == part])
        for part, label in entrants.PARTS.items()
    ]
    return show(
        visit,
        tournament,
        "people",
        parts=parts,
        ticked=ids_in(visit.request.POST.getlist("member")),
        here=len(here),
        phoneless=listing(one.name for one in here if one.part == Entrant.PLAYS and not one.device_id),
        absent=roster.regulars_first(club_id, roster.listed(club_id).exclude(pk__in=overview.by_member)),
    )


def _part(visit: Visit) -> str:
    if (part := visit.request.POST.get("part", "")) not in entrants.PARTS:
        raise RefusedError(_("That is not one of the choices. Pick again."))
    return part


def tick(visit: Visit, pk: int) -> HttpResponse:
    """Checks in the ticked members, and a typed name, which joins the roster."""
    tournament, posted = tournament_in(visit, pk), visit.request.POST
    ticked = ids_in(posted.getlist("member"))
    if posted.get("name", "").strip():
        name = cleaned(NameForm, posted)["name"]
        enrolment.enrol(visit.club, [name], visit.by)
        ticked += [member.pk for member in [entrants.member_called(tournament, name)] if member]
    if not ticked:
        raise RefusedError(_("Tick the names first."))
    entrants.tick(Overview(tournament), ticked, _part(visit))
    return redirect(tournament.desk_url)


def set_part(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    if not (ticked := ids_in(visit.request.POST.getlist("entrant"))):
        raise RefusedError(_("Tick the names first."))
    entrants.set_part(Overview(tournament), ticked, _part(visit), visit.by)
    return redirect(tournament.desk_url)


def let_in(visit: Visit, pk: int) -> HttpResponse:
    tournament, posted = tournament_in(visit, pk), visit.request.POST
    if not (ticked := ids_in(posted.get("returning", "").split() or posted.getlist("entrant"))):
        raise RefusedError(_("Tick the names first."))
    if "refuse" in posted:
        tournament.entrants.filter(pk__in=ticked, is_waiting=True).delete()
    else:
        entrants.let_in(tournament, ticked, visit.scenes.values(), visit.need_organiser())
    return redirect(tournament.desk_url)


def apart_page(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    overview = Overview(tournament)
    groups = [(_key(group), listing(map(overview.name_of, overview.members(group)))) for group in tournament.kept_apart]
    return show(
        visit,
        tournament,
        "apart",
        groups=groups,
        names=sorted(overview.named(overview.players), key=lambda row: row[1]),
    )


def _key(group: list[int]) -> str:
    return " ".join(map(str, group))


def keep_apart(visit: Visit, pk: int) -> HttpResponse:
    """Adds a group, removes one, or says whether teammates are kept apart."""
    tournament, posted = tournament_in(visit, pk), visit.request.POST
    if "teammates" in posted:
        tournament.update(parts_teammates=posted["teammates"] == "1")
    elif "remove" in posted:
        tournament.update(kept_apart=[group for group in tournament.kept_apart if _key(group) != posted["remove"]])
    else:
        _add_group(tournament, sorted(Overview(tournament).members(ids_in(posted.getlist("member")))))
    return redirect(f"{tournament.desk_url}apart/")


def _add_group(tournament: Tournament, group: list[int]) -> None:
    others = [other for other in tournament.kept_apart if other != group]
    if len(group) < 2:
        raise RefusedError(_("Tick at least two names."))
    if len(others) >= MOST_GROUPS:
        raise RefusedError(_("An event can keep {n} groups apart."), n=MOST_GROUPS)
    tournament.update(kept_apart=[*others, group])


def teams_page(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    return teams.page(below_desk(visit, tournament), tournament, f"{tournament.desk_url}teams/save/")


def save_teams(visit: Visit, pk: int) -> HttpResponse:
    tournament = tournament_in(visit, pk)
    teams.save(visit, tournament)
    return redirect(f"{tournament.desk_url}teams/")
