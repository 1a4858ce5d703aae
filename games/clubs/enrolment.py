"""Adding members, crediting them with the games that they played as guests, and erasing a member's name."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from django.db.models import Q, QuerySet

from games.clubs import roster
from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Club, Member, Person, Room, Seat
from games.room import notices
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger, merges


def enrol(club: Club, names: Collection[str], by: str) -> None:
    roster.add(club, names)
    credit_guests(club, names, by)


def credit_guests(club: Club, names: Collection[str], by: str) -> None:
    """Merges each guest who played under one of these names into the member of that name."""
    keys = set(map(name_key, names))
    for name, guests in roster.guests(club).items():
        if name_key(name) in keys and (member := roster.person_called(club.pk, name)):
            for guest in guests:
                with suppress(RefusedError):  # A guest who played in the same game as the member is somebody else.
                    merges.merge(guest, member, by)


def count_guests_as(member: Member, names: Collection[str], by: str) -> None:
    for name, guests in roster.guests(member.club).items():
        for guest in guests if name in names else ():
            merges.merge(guest, member.person, by)


def rooms_showing(member: Member) -> QuerySet[Room]:
    """The open rooms that show this member on a seat or in their latest game."""
    seats, games = Seat.objects.filter(ledger.whose(member.person_id)), ledger.of_person(member.person_id)
    return Room.objects.filter(Q(pk__in=seats.values("room")) | Q(match__in=games.values("match")), closed="")


def forget(member: Member, scenes: Iterable[Scene], by: str) -> None:
    """Erases a member's names from the roster and all his games. His results stay, so nobody's rank changes.

    `scenes` are the locked rooms of `rooms_showing`.
    """
    games = ledger.of_person(member.person_id)
    live = games.filter(match__ending__isnull=True)
    if live.filter(match__club_game__isnull=False).exists():
        raise RefusedError(_("{name} is in a game. Do this once it has ended."), name=member.name)
    # Any live game left is in a detached room, which the club must not change. He plays on as a new person.
    for entry in live.select_related("match"):
        stranger = Person.objects.create(room_id=entry.match.room_id)
        Seat.objects.filter(ledger.whose(member.person_id), room=entry.match.room_id).update(person=stranger)
        Appearance.objects.filter(pk=entry.pk).update(person=stranger)
    his = set(
        Person.objects.filter(Q(pk=member.person_id) | Q(merged_into=member.person_id)).values_list("pk", flat=True)
    )
    with amendments.amending(Amendment(club=member.club, by=by, what="forgotten", data={"games": games.count()}), []):
        games.update(name="")
        for alias in Member.objects.filter(person__in=his):
            alias.name, alias.key, alias.has_left = "", f"FORGOTTEN {alias.pk}", True  # No typed name has such a key.
            alias.save()
        for earlier in ledger.earlier_results():
            for seat in earlier.data["result"]["seats"]:
                if seat["person"] in his:
                    seat["name"] = ""
                    earlier.save(update_fields=["data"])
        Seat.objects.filter(person__in=his).delete()
    for scene in scenes:
        before = scene.seats
        scene.reload_seats()
        for seat in before:
            if seat not in scene.seats and seat.device != scene.room.judge:
                notices.seat_lost(scene, seat.device, "removed", seat.number)
