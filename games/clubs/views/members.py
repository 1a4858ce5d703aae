"""The roster's page, enrolling or forgetting guests, and renaming, merging, parting or removing one member."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs import enrolment, forgetting, pasted_names, roster
from games.clubs.views.results import member_of
from games.clubs.views.visit import Visit
from games.common.fields import NameForm, cleaned, ids_in
from games.engine.words import RefusedError, _
from games.models import Appearance, Member, Person, Room
from games.scoring import merges


def page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    members = visit.club.members.filter(person__merged_into=None).order_by("key")
    return visit.page(
        "roster",
        members=list(members.filter(has_left=False).values_list("pk", "name")),
        former=list(members.filter(has_left=True).exclude(name="").values_list("pk", "name")),
        guests=list(roster.guests(visit.club)),
        longest_paste=pasted_names.LONGEST_PASTE,
    )


def _ticked_guests(visit: Visit) -> dict[str, list[Person]]:
    if not (ticked := set(visit.request.POST.getlist("guest"))):
        raise RefusedError(_("Tick the guests first."))
    return {name: people for name, people in roster.guests(visit.club).items() if name in ticked}


def take_guests(visit: Visit) -> HttpResponse:
    names = list(_ticked_guests(visit))
    if "same" in visit.request.POST:
        enrolment.count_guests_as(_picked(visit), names, visit.by)
    else:
        enrolment.enrol(visit.club, names, visit.by)
    return redirect("club_roster", visit.club.key)


def their_rooms(visit: Visit) -> QuerySet[Room]:
    return forgetting.rooms_showing([person.pk for people in _ticked_guests(visit).values() for person in people])


def forget_guests(visit: Visit) -> HttpResponse:
    club, guests = visit.club, _ticked_guests(visit)
    # After a double tap the names are gone. One that is still known was enrolled or merged since the page was drawn.
    missing = set(visit.request.POST.getlist("guest")) - {"", *guests}
    for known in club.members.all(), Appearance.objects.filter(match__club_game__club=club):
        if name := known.filter(name__in=missing).values_list("name", flat=True).first():
            raise RefusedError(_("{name} is no longer a guest. Look again."), name=name)
    for name, people in guests.items():
        forgetting.forget_guest(club, name, people, visit.scenes.values(), visit.by)
    return redirect("club_record", club.key)


def _picked(visit: Visit) -> Member:
    if member := roster.listed(visit.club.pk).filter(pk__in=ids_in(visit.request.POST.getlist("member"))).first():
        return member
    raise RefusedError(_("Pick a member first."))


def rename(visit: Visit, pk: int) -> HttpResponse:
    roster.rename(member_of(visit.club, pk), cleaned(NameForm, visit.request.POST)["name"])
    return redirect("club_member", visit.club.key, pk)


def remove(visit: Visit, pk: int) -> HttpResponse:
    if member := visit.club.members.filter(pk=pk).first():  # A second tap may find him gone.
        roster.remove(member)
    return redirect("club_roster", visit.club.key)


def merge(visit: Visit, pk: int) -> HttpResponse:
    """Merges the picked member into member `pk`, as an alias."""
    merges.merge(_picked(visit).person, member_of(visit.club, pk).person, visit.by)
    return redirect("club_member", visit.club.key, pk)


def part(visit: Visit, pk: int) -> HttpResponse:
    for person in member_of(visit.club, pk).person.merged.filter(pk__in=ids_in(visit.request.POST.getlist("person"))):
        merges.part(person, visit.by)
    return redirect("club_member", visit.club.key, pk)


def his_rooms(visit: Visit, pk: int) -> QuerySet[Room]:
    return forgetting.rooms_showing([member_of(visit.club, pk).person.root_id])


def forget(visit: Visit, pk: int) -> HttpResponse:
    member = visit.club.members.get(person=member_of(visit.club, pk).person.root_id)
    if member.name:  # After a double tap the name is already erased.
        forgetting.forget_member(member, visit.scenes.values(), visit.by)
    return redirect("club_record", visit.club.key)
