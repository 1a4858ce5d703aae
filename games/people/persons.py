"""Which `Person` is credited with a result. Nothing here grants a right: rights belong to a `Device`."""

from collections.abc import Callable, Collection

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce

from games.clubs import member_seats, roster
from games.common.names import name_key
from games.models import Appearance, Device, Person, Room, Seat
from games.room import lobby
from games.room.loaded_room import Scene
from games.scoring import rulings, totals
from games.scoring.merges import part

BEFORE_PHONE_CHANGE: list[Callable[[Seat, Device], None]] = []  # Hooks, run before a seat moves to the device.


def _results(room: Room) -> QuerySet[Appearance]:
    return Appearance.objects.filter(match__room=room).exclude(name="").order_by("-pk")


def earlier(room: Room, device: Device | None, name: str = "") -> Appearance | None:
    """This device's latest appearance in the room. A player with no phone is matched by name."""
    known = Q(device=device) | Q(played_on=device) if device else Q(device=None, name=name)
    return _results(room).filter(known).select_related("person").first()


def arriving(room: Room, device: Device | None, name: str) -> Person:
    """The person for a new seat: the member of that name, or else who this player was earlier here, or a new person."""
    member = roster.person_called(room.club_id, name)
    if member and not member_seats.held_by(room, member.pk).exists():
        return member
    entry = earlier(room, device, name)
    # A phone that played as a member is that member again only under the same name, and if he has no other seat.
    if (entry and entry.person and totals.members_of([entry.person_id])) and (
        name_key(entry.name) != name_key(name) or member_seats.held_by(room, entry.person.root_id).exists()
    ):
        entry = None
    if entry and entry.person and not room.seats.filter(person=entry.person).exists():
        return entry.person
    return Person.objects.create(room=room)


def assign(scene: Scene, seat: Seat, name: str) -> None:
    """Gives a seat its person. In a club's room the name decides who is credited, so a rename can change the person."""
    if seat.person_id is None or _names_another(scene.room, seat, name):
        seat.person = arriving(scene.room, seat.device, name)


def _names_another(room: Room, seat: Seat, name: str) -> bool:
    if room.club_id is None or name_key(name) == name_key(seat.name):
        return False
    named = roster.person_called(room.club_id, name)
    return (named and named.pk) != roster.members_in([seat]).get(seat)


def prepare_line_up(scene: Scene) -> None:
    """Runs at the deal. Reopening a game can seat a forgotten member again, who must earn nothing from this one."""
    room = scene.room
    if room.club_id:
        for seat in room.seats.filter(Q(person__member__name="") | Q(person__merged_into__member__name="")):
            Seat.objects.filter(pk=seat.pk).update(person=arriving(room, seat.device, seat.name))
            scene.reload_seats()
    _part_those_together([seat.person_id for seat in scene.seated.values() if seat.person_id])


def _part_those_together(person_ids: Collection[int]) -> None:
    """Undoes any merge between these people: two players in one game cannot be the same person.

    A merge into a member is left for an organiser to undo, since that changes the club's points.
    """
    roots = set(person_ids)
    for person in Person.objects.filter(pk__in=person_ids, merged_into__isnull=False, merged_into__member=None):
        if person.root_id in roots:
            part(person)
            _part_those_together(person_ids)  # Parting can change other people's roots, so start again.
            return
        roots.add(person.root_id)


def is_somebody_else(scene: Scene, seat: Seat, device: Device) -> bool:
    """Whether this device has played in the room as another person than the one in this seat."""
    entry = earlier(scene.room, device)
    return bool(entry and entry.person and seat.person and entry.person.root_id != seat.person.root_id)


def change_phone(scene: Scene, seat: Seat, device: Device) -> None:
    """Moves a seat to the same person's new device. Unless that is on loan, its record gains his games in this room."""
    seat.is_on_loan = is_somebody_else(scene, seat, device)
    for hook in BEFORE_PHONE_CHANGE:
        hook(seat, device)
    if not seat.is_on_loan:
        results = _results(scene.room).filter(person=seat.person_id)
        results.filter(match__ending__isnull=False).update(played_on=Coalesce(F("played_on"), F("device")))
        results.update(device=device)
    seat.update(device=device, is_bot=False, is_on_loan=seat.is_on_loan)


def substitute(scene: Scene, seat: Seat, device: Device | None, name: str) -> None:
    """Another person takes the seat. He is credited with a game that he finishes, and with none before it."""
    person = arriving(scene.room, device, name)
    seat.update(person=person, device=device, name=name, is_bot=False, is_on_loan=False, erased_number=None)
    if scene.is_live and seat.number:
        entry = scene.match.lineup.filter(number=seat.number)
        entry.update(person=seat.person, device=device, played_on=None, name=name)
        rulings.drop_fouls(scene.match, seat.number)
        _part_those_together([one.person_id for one in scene.seated.values() if one.person_id])
        scene.run(lobby.LINE_UP_CHECKS)
