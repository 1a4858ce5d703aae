"""Counting two people as one, and parting them again. A merge is a pointer, so no result is rewritten."""

from contextlib import AbstractContextManager, nullcontext

from django.db.models import Q

from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Person, Room
from games.scoring import amendments, ledger, totals


def _on_record(what: str, by: str, person_id: int, into_id: int) -> AbstractContextManager[None]:
    """A merge or a parting is an amendment if it concerns a club's member."""
    if members := list(totals.members_of([person_id, into_id])):
        data = {"person": person_id, "into": into_id}
        return amendments.amending(Amendment(club=members[0].club, by=by, what=what, data=data), members)
    return nullcontext()


def merge(person: Person, into: Person, by: str = "") -> None:
    """Counts one person's results as another's, until `part` is called. No result is rewritten.

    If either is a member, the caller must have taken his club's lock before loading them.
    """
    one, other = person.root_id, into.root_id
    if one == other:
        raise RefusedError(_("Choose two different rows."))
    if totals.members_of([one, other]).filter(name="").exists():
        raise RefusedError(_("This name is no longer on the roster."))
    if any(ledger.of_person(person_id).filter(name="", is_bot=False).exists() for person_id in (one, other)):
        raise RefusedError(_("A name that was removed on request cannot be merged."))
    games = Appearance.objects.filter(ledger.whose(one)).values("match")
    if Appearance.objects.filter(ledger.whose(other), match__in=games).exists():
        raise RefusedError(_("These two played in the same game, so they are not one person."))
    if all(ledger.playing_now().filter(ledger.whose(person_id)).exists() for person_id in (one, other)):
        raise RefusedError(_("These two are both in a game now, so they are not one person."))
    moves_points = totals.members_of([one]) or ledger.of_person(one).filter(match__club_game__has_counted=True).exists()
    with _on_record("merged", by, one, other) if moves_points else nullcontext():
        # Path compression: every merged person points straight at the root, so one join finds a result's owner.
        Person.objects.filter(Q(pk=one) | Q(merged_into=one)).update(merged_into=other)
        Person.objects.filter(pk=one).update(came_with=other)
    person.merged_into_id = other


def merge_in_room(room: Room, one: Person, other: Person, by: str = "") -> None:
    """A judge's merge. Only a person local to the room is merged away, so no game in another room is affected."""
    roots = Person.objects.in_bulk([one.root_id, other.root_id])
    person, into = roots[one.root_id], roots[other.root_id]
    if person.room_id != room.pk:
        person, into = into, person
    if person.room_id != room.pk:
        raise RefusedError(_("This person is known beyond this room, and cannot be changed from it."))
    merge(person, into, by)


def part(person: Person, by: str = "") -> None:
    """Undoes this person's merge. The people who had been merged into him before it are merged into him again."""
    if person.merged_into_id is None:
        return
    with _on_record("parted", by, person.pk, person.came_with_id or person.merged_into_id):
        person.update(merged_into=None, came_with=None)
        brought = [person.pk]
        while brought := list(Person.objects.filter(came_with__in=brought).values_list("pk", flat=True)):
            Person.objects.filter(pk__in=brought).update(merged_into=person)
