"""Putting people on a club's roster together with the games that they have played as its guests."""

from collections.abc import Collection
from contextlib import suppress

from games.actions import people
from games.clubs import roster, totals
from games.clubs.models import Club, Member
from games.engine.words import RefusedError
from games.models import Appearance
from games.state.loaded_room import Scene
from games.wording.names import name_key


def enrol(club: Club, names: Collection[str]) -> None:
    roster.add(club, names)
    _credit_guests(club, names)


def take_in(scene: Scene, club: Club) -> None:
    """Makes a casual room one of the club's. Those who played in it under a member's name are that member."""
    if scene.room.club_id is None:
        _forget_former_members(scene)
        people.adopt(scene)
        totals.take_turn(club.pk)
        scene.room.club = club
        scene.room.save(update_fields=["club"])
        names = scene.room.matches.values_list("lineup__name", flat=True)
        _credit_guests(club, {*filter(None, names), *(seat.name for seat in scene.seats)})


def _forget_former_members(scene: Scene) -> None:
    """The members of a deleted club belong to no room and no roster, so their games here start again as guests'."""
    for rows in (scene.room.seats, Appearance.objects.filter(match__room=scene.room)):
        rows.filter(person__room=None).update(person=None)
    scene.room.people.filter(merged_into__room=None).update(merged_into=None, came_with=None)
    scene.reload_seats()


def _credit_guests(club: Club, names: Collection[str]) -> None:
    keys = set(map(name_key, names))
    for name, guests in roster.guests(club).items():
        if name_key(name) in keys and (member := roster.person_called(club.pk, name)):
            for guest in guests:
                with suppress(RefusedError):  # A guest who played in the same game as the member is somebody else.
                    people.merge(guest, member)


def count_guests_as(member: Member, names: Collection[str]) -> None:
    for name, guests in roster.guests(member.club).items():
        for guest in guests if name in names else ():
            people.merge(guest, member.person)
