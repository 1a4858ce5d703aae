"""A club's name, link and organisers, and deleting it."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs import club_rooms, organisers
from games.clubs.forms import ClubForm
from games.clubs.views.visit import Visit
from games.common import edits, secret_links
from games.common.fields import cleaned, id_in
from games.common.names import name_key
from games.common.qr_codes import scannable
from games.engine.words import RefusedError, _
from games.models import Room, new_token


def page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    link = organisers.open_invitations().filter(club=visit.club).first()
    shown = scannable(visit.request, secret_links.path_of(link.token)) if link else {}
    return visit.page("settings", organisers=visit.club.organisers.all(), **shown)


def save(visit: Visit) -> HttpResponse:
    """A new time zone moves no game that has been played."""
    club = visit.club
    form = cleaned(ClubForm, edits.applied(visit.request.POST, {"title": club.name, "time_zone": club.time_zone}))
    club.update(name=form["title"], time_zone=form["time_zone"])
    return redirect(club)


def replace_link(visit: Visit) -> HttpResponse:
    visit.club.update(key=new_token())
    return redirect(visit.club)


def invite(visit: Visit) -> HttpResponse:
    organisers.invite(visit.club)
    return redirect("club_settings", visit.club.key)


def her_rooms(visit: Visit) -> QuerySet[Room]:
    return club_rooms.run_by(visit.club, id_in(visit.request.POST.get("organiser", "")))


def remove_organiser(visit: Visit) -> HttpResponse:
    pk = id_in(visit.request.POST.get("organiser", ""))
    club_rooms.remove_organiser(visit.club, pk, visit.scenes.values(), visit.by)
    has_left = visit.organiser and visit.organiser.pk == pk
    return redirect(visit.club) if has_left else redirect("club_settings", visit.club.key)


def delete(visit: Visit) -> HttpResponse:
    """The club's rooms and games are kept, and become casual."""
    if name_key(visit.request.POST.get("confirm", "")[:1000]) != name_key(visit.club.name):
        raise RefusedError(_("To delete the club, type its name."))
    if visit.club.rooms.filter(closed="", match__isnull=False, match__ending__isnull=True).exists():
        raise RefusedError(_("One of the club's tables is still playing."))
    visit.club.delete()
    return redirect("clubs")
