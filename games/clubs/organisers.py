"""Founding a club, and who may change it."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Club, ClubInvitation, Device, Organiser, Season

MOST_CLUBS = 20  # A device that already organises this many cannot found another.
MOST_ORGANISERS = 20
INVITATION_LIFETIME = timedelta(days=1)


def found(device: Device, own_name: str, name: str, time_zone: str, season_name: str) -> Club:
    """Creates a club whose first season starts today. Idempotent by name, so a double tap makes one club."""
    clubs = list(Club.organised_by(device.cookie_hash))
    if same := next((club for club in clubs if name_key(club.name) == name_key(name)), None):
        return same
    if len(clubs) >= MOST_CLUBS:
        raise RefusedError(_("One device can organise {n} clubs."), n=MOST_CLUBS)
    club = Club.objects.create(name=name, time_zone=time_zone)
    Season.objects.create(club=club, name=season_name, first_day=club.today)
    add(club, device, own_name)
    return club


def add(club: Club, device: Device, name: str) -> None:
    club.organisers.get_or_create(device=device, defaults={"name": name})


def change_device(club_id: int | None, old: Device, new: Device) -> None:
    if club_id and (organiser := Organiser.at(club_id, old.cookie_hash)):
        Club.lock(club_id)
        organiser.delete()
        add(organiser.club, new, organiser.name)


def _check_room_for_one_more(club: Club) -> None:
    if club.organisers.count() >= MOST_ORGANISERS:
        raise RefusedError(_("A club can have {n} organisers. Remove one first."), n=MOST_ORGANISERS)


def open_invitations() -> QuerySet[ClubInvitation]:
    return ClubInvitation.objects.filter(created_at__gt=timezone.now() - INVITATION_LIFETIME).select_related("club")


def invite(club: Club) -> None:
    """Makes an invitation link, and cancels any earlier link."""
    _check_room_for_one_more(club)
    club.invitations.all().delete()
    club.invitations.create()


def invitation(token: str) -> ClubInvitation:
    if found := open_invitations().filter(token=token).first():
        return found
    raise RefusedError(_("This link has been used or has expired. Ask for a new one."))


def accept(token: str, device: Device, name: str) -> None:
    """Makes the device an organiser. An existing organiser who tries the link does not use it up."""
    link = invitation(token)
    if not Organiser.at(link.club_id, device.cookie_hash):
        _check_room_for_one_more(link.club)
        link.delete()
        add(link.club, device, name)


def remove(club: Club, organiser_id: int) -> None:
    if not club.organisers.exclude(pk=organiser_id).exists():
        raise RefusedError(_("A club keeps at least one organiser."))
    club.organisers.filter(pk=organiser_id).delete()
    club.invitations.all().delete()  # Whoever has been removed may have seen the link.
