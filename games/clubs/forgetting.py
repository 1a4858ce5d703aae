"""Erasing a member's or a guest's name from a club. His results stay, so nobody's rank changes."""

from collections.abc import Collection, Iterable

from django.db.models import Q, QuerySet

from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Club, Member, Person, Room, Seat
from games.room import notices
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger


def _with_aliases(people: Collection[int]) -> set[int]:
    return set(Person.objects.filter(Q(pk__in=people) | Q(merged_into__in=people)).values_list("pk", flat=True))


def rooms_showing(people: Collection[int]) -> QuerySet[Room]:
    """The open rooms that show any of these people on a seat or in their latest game."""
    theirs = _with_aliases(people)
    seats, games = Seat.objects.filter(person__in=theirs), Appearance.objects.filter(person__in=theirs)
    return Room.objects.filter(Q(pk__in=seats.values("room")) | Q(match__in=games.values("match")), closed="")


def forget_member(member: Member, scenes: Iterable[Scene], by: str) -> None:
    _forget(Amendment(club=member.club, by=by, what="forgotten"), member.name, [member.person_id], scenes)


def forget_guest(club: Club, name: str, people: Collection[Person], scenes: Iterable[Scene], by: str) -> None:
    """`people` are those whom `roster.guests` has under this name."""
    _forget(Amendment(club=club, by=by, what="guest_forgotten"), name, [person.pk for person in people], scenes)


def _forget(amendment: Amendment, name: str, people: Collection[int], scenes: Iterable[Scene]) -> None:
    """`scenes` are the locked rooms of `rooms_showing`."""
    his = _with_aliases(people)
    games = Appearance.objects.filter(person__in=his)
    live = games.filter(match__ending__isnull=True)
    if live.filter(match__club_game__isnull=False).exists():
        raise RefusedError(_("{name} is in a game. Do this once it has ended."), name=name)
    # Any live game left is not the club's to change. He plays on as a new person.
    for entry in live.select_related("match"):
        stranger = Person.objects.create(room_id=entry.match.room_id)
        Seat.objects.filter(person__in=his, room=entry.match.room_id).update(person=stranger)
        Appearance.objects.filter(pk=entry.pk).update(person=stranger)
    with amendments.amending(amendment, []):
        amendment.data["games"] = games.update(name="")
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


def replace_forgotten_guests(scene: Scene) -> None:
    """Runs at the deal. Reopening a game can seat a forgotten guest again, and nothing may link him to his games."""
    for seat in scene.room.seats.filter(person__room=scene.room, person__appearances__name="", is_bot=False).distinct():
        seat.update(person=Person.objects.create(room=scene.room))
        scene.reload_seats()
