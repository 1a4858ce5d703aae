"""Keeps each member to one seat: within a room, across the tables of a draw, and across the club's live games."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from games.clubs import roster
from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Club, Room, Seat
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger


def tables_with(room: Room) -> QuerySet[Room]:
    """This room and the open ones that were drawn with it."""
    drawn = Q(club=room.club_id, draw=room.draw, closed="") if room.draw and room.club_id else Q()
    return Room.objects.filter(Q(pk=room.pk) | drawn).order_by("pk")


def held_by(room: Room, person_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(ledger.whose(person_id), room__in=tables_with(room))


def check_name(scene: Scene, name: str, seat: Seat | None) -> None:
    """Refuses a member's name for `seat` (None: a new seat) if he already has a seat at any table of this draw."""
    room = scene.room
    if room.club_id is None or (seat and name_key(seat.name) == name_key(name)):
        return
    Club.lock(room.club_id)
    member = roster.person_called(room.club_id, name)
    if member and (other := held_by(room, member.pk).exclude(pk=seat.pk if seat else 0).first()):
        if other.room_id == room.pk:
            raise RefusedError(_("{name} is already in this room, as {other_name}."), name=name, other_name=other.name)
        text = _("{name} already has a place at {other_name}. Its judge can remove or move it.")
        raise RefusedError(text, name=name, other_name=other.room.table_title or gettext("another table"))


def check_line_up(scene: Scene) -> None:
    """Runs whenever a live game's line-up is set or changed, so that one member never plays two seats at once."""
    if not (game := amendments.lock_game(scene.match)):
        return
    first_seats: dict[int, int] = {}
    for seat, member in roster.members_in(scene.seated.values()).items():
        if seat.number and (first := first_seats.setdefault(member, seat.number)) != seat.number:
            text = _("One member, {name}, is in {seats}. Rename or remove one of them.")
            raise RefusedError(text, name=ledger.name_of(member), seats=[first, seat.number])
    elsewhere = ledger.playing_now().filter(match__club_game__club=game.club_id).exclude(match=scene.match)
    busy = set(elsewhere.values_list(ledger.CREDITED, flat=True))
    if seats := [number for member, number in first_seats.items() if member in busy]:
        text = _("Still in a game at another of the club's tables: {seats}. End that game, or seat somebody else.")
        raise RefusedError(text, seats=seats)
