"""Who is credited with a result. Nothing here gives anybody a right: rights stay with a device's `Player`."""

from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce

from games.actions import member_seats, rulings
from games.clubs import amendments, ledger, roster, totals
from games.clubs.ledger import whose
from games.clubs.models import Amendment
from games.engine.words import RefusedError, _
from games.models import Appearance, Match, Person, Player, Room, Seat
from games.state import notes
from games.state.loaded_room import Scene
from games.wording.names import name_key


def _results(room: Room) -> QuerySet[Appearance]:
    return Appearance.objects.filter(match__room=room).exclude(name="").order_by("-pk")


def earlier(room: Room, player: Player | None, name: str = "") -> Appearance | None:
    """The latest game in this room of whoever this device is known as. Somebody with no phone is known by name."""
    known = Q(player=player) | Q(played_on=player) if player else Q(player=None, name=name)
    return _results(room).filter(known).exclude(person=None).select_related("person").first()


def arriving(room: Room, player: Player | None, name: str) -> Person:
    """The person that a new seat holds: the member of that name, whoever he was earlier here, or somebody new."""
    member = roster.person_called(room.club_id, name)
    if member and not member_seats.held_by(room, member.pk).exists():
        return member
    entry = earlier(room, player, name)
    # A phone that has played for a member goes on doing so only under that name, and while he has no other seat.
    if (entry and entry.person and totals.members_of([entry.person_id])) and (
        name_key(entry.name) != name_key(name) or member_seats.held_by(room, entry.person.root_id).exists()
    ):
        entry = None
    if entry and entry.person and not room.seats.filter(person=entry.person).exists():
        return entry.person
    return Person.objects.create(room=room)


def follow_name(scene: Scene, seat: Seat, name: str) -> None:
    """In a club's room the name says who is credited, so a seat that is renamed may come to hold somebody else."""
    if scene.room.club_id and seat.person and name_key(name) != name_key(seat.name):
        named = roster.person_called(scene.room.club_id, name)
        if (named and named.pk) != roster.members_in([seat]).get(seat):
            seat.person = arriving(scene.room, seat.player, name)


def adopt(scene: Scene) -> None:
    """Gives a person to each seat and result that has none, such as those that an earlier release stored.

    They are told apart as that release did: by device, or by name if there was no phone.
    """
    room = scene.room
    orphans = _results(room).filter(person=None)
    for player_id, name in set(orphans.values_list("player", "name")):
        same = Q(player=player_id) if player_id else Q(player=None, name=name)
        known = _results(room).filter(same).exclude(person=None).values_list("person", flat=True).first()
        orphans.filter(same).update(person=known or Person.objects.create(room=room).pk)
    for seat in scene.seats:
        if seat.person_id is None:
            seat.person = arriving(room, seat.player, seat.name)
            seat.save(update_fields=["person"])


def line_up(scene: Scene, match: Match) -> list[Appearance]:
    """Who plays the match that is being dealt, as rows still to be saved."""
    if scene.room.club_id:
        # Reopening a game seats a forgotten member again, and he must earn nothing from the next one.
        forgotten = scene.room.seats.filter(Q(person__member__name="") | Q(person__merged_into__member__name=""))
        if forgotten.update(person=None):
            scene.reload_seats()
    adopt(scene)
    seats = scene.seated.values()
    _part_those_together([seat.person_id for seat in seats if seat.person_id])
    return [
        Appearance(
            match=match,
            number=number,
            person_id=seat.person_id,
            player_id=_record_keeper(seat),
            name=seat.name,
            is_bot=seat.is_bot,
        )
        for number, seat in scene.seated.items()
    ]


def _part_those_together(person_ids: Collection[int]) -> None:
    """Two people who sit down to one game are not the same person, whatever a merge said.

    Only an organiser parts somebody from a member, since that changes the club's points.
    """
    roots = set(person_ids)
    for person in Person.objects.filter(pk__in=person_ids, merged_into__isnull=False, merged_into__member=None):
        if person.root_id in roots:
            part(person)
            _part_those_together(person_ids)  # Others may have gone back with him.
            return
        roots.add(person.root_id)


def _record_keeper(seat: Seat) -> int | None:
    """The device in whose record this seat's result goes. A borrowed phone's record is its owner's alone."""
    if not seat.is_on_loan:
        return seat.player_id
    return _results(seat.room).filter(person=seat.person_id).values_list("player", flat=True).first()


def is_somebody_else(scene: Scene, seat: Seat, player: Player) -> bool:
    """Whether this device has played in the room as another person than the one in this seat."""
    adopt(scene)
    entry = earlier(scene.room, player)
    return bool(entry and entry.person and seat.person and entry.person.root_id != seat.person.root_id)


def change_phone(scene: Scene, seat: Seat, player: Player) -> None:
    """The same person goes on with another device, whose record then shows his games in this room and no others."""
    seat.is_on_loan = is_somebody_else(scene, seat, player)
    notes.follow(seat, player)
    if not seat.is_on_loan:
        results = _results(scene.room).filter(person=seat.person_id)
        results.filter(match__ending__isnull=False).update(played_on=Coalesce(F("played_on"), F("player")))
        results.update(player=player)
    seat.player, seat.is_bot = player, False
    seat.save(update_fields=["player", "is_bot", "is_on_loan"])


def substitute(scene: Scene, seat: Seat, player: Player | None, name: str) -> None:
    """Another person takes the seat. He is credited with a game that he finishes, and with none before it."""
    adopt(scene)
    seat.person = arriving(scene.room, player, name)
    seat.player, seat.name, seat.is_bot, seat.is_on_loan, seat.erased_number = player, name, False, False, None
    seat.save()
    if scene.is_live and seat.number:
        entry = scene.match.lineup.filter(number=seat.number)
        entry.update(person=seat.person, player=player, played_on=None, name=name)
        rulings.drop_fouls(scene.match, seat.number)
        _part_those_together([one.person_id for one in scene.seated.values() if one.person_id])
        member_seats.check_line_up(scene)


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
    games = Appearance.objects.filter(whose(one)).values("match")
    if Appearance.objects.filter(whose(other), match__in=games).exists():
        raise RefusedError(_("These two played in the same game, so they are not one person."))
    if all(member_seats.playing_now().filter(whose(person_id)).exists() for person_id in (one, other)):
        raise RefusedError(_("These two are both in a game now, so they are not one person."))
    moves_points = totals.members_of([one]) or ledger.of_person(one).filter(match__club_game__has_counted=True).exists()
    with _on_record("merged", by, one, other) if moves_points else nullcontext():
        # Everybody points straight at the last person, so that one join finds whose a result is.
        Person.objects.filter(Q(pk=one) | Q(merged_into=one)).update(merged_into=other)
        Person.objects.filter(pk=one).update(came_with=other)
    person.merged_into_id = other


def merge_in_room(room: Room, one: Person, other: Person, by: str = "") -> None:
    """A judge's merge. It moves only a person of her room, so it never changes where anybody's other games count."""
    roots = Person.objects.in_bulk([one.root_id, other.root_id])
    person, into = roots[one.root_id], roots[other.root_id]
    if person.room_id != room.pk:
        person, into = into, person
    if person.room_id != room.pk:
        raise RefusedError(_("This person is known beyond this room, and cannot be changed from it."))
    merge(person, into, by)


def part(person: Person, by: str = "") -> None:
    """Undoes his merge. Those who had been merged into him before it count as him again."""
    if person.merged_into_id is None:
        return
    with _on_record("parted", by, person.pk, person.came_with_id or person.merged_into_id):
        person.merged_into = person.came_with = None
        person.save(update_fields=["merged_into", "came_with"])
        brought = [person.pk]
        while brought := list(Person.objects.filter(came_with__in=brought).values_list("pk", flat=True)):
            Person.objects.filter(pk__in=brought).update(merged_into=person)
