"""A club's member holds one seat: in a room, among the tables of a draw, and among the club's live games."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext

from games.clubs import amendments, roster, totals
from games.clubs.ledger import whose
from games.engine.words import RefusedError, _
from games.models import Appearance, Room, Seat
from games.state.loaded_room import Scene
from games.wording.names import name_key

LEFT_AFTER = timedelta(hours=1)  # A live game with no tap for this long no longer keeps its players from another.


def tables_with(room: Room) -> QuerySet[Room]:
    """This room and the open ones that were drawn with it."""
    drawn = Q(club=room.club_id, draw=room.draw, closed="") if room.draw and room.club_id else Q()
    return Room.objects.filter(Q(pk=room.pk) | drawn).order_by("pk")


def held_by(room: Room, person_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(whose(person_id), room__in=tables_with(room))


def check_name(scene: Scene, name: str, seat: Seat | None) -> None:
    """Refuses a member's name for `seat`, or for a new seat, while he has another here or at a table of this draw."""
    room = scene.room
    if room.club_id is None or (seat and name_key(seat.name) == name_key(name)):
        return
    totals.take_turn(room.club_id)
    member = roster.person_called(room.club_id, name)
    if member and (other := held_by(room, member.pk).exclude(pk=seat.pk if seat else 0).first()):
        if other.room_id == room.pk:
            raise RefusedError(_("{name} is already in this room, as {other_name}."), name=name, other_name=other.name)
        text = _("{name} already has a place at {other_name}. Its judge can remove or move it.")
        raise RefusedError(text, name=name, other_name=other.room.table_name or gettext("another table"))


def playing_now() -> QuerySet[Appearance]:
    """The seats of every club's live games."""
    is_active = Q(match__room__active_at__gt=timezone.now() - LEFT_AFTER)
    return Appearance.objects.filter(is_active, match__ending__isnull=True, match__club_game__isnull=False)


def check_line_up(scene: Scene) -> None:
    """Runs whenever a live game's line-up is set or changed, so that one member never plays two seats at once."""
    if not (game := amendments.lock_game(scene.match)):
        return
    first_seats: dict[int, int] = {}
    for seat, member in roster.members_in(scene.seated.values()).items():
        if seat.number and (first := first_seats.setdefault(member, seat.number)) != seat.number:
            text = _("One member, {name}, is in {seats}. Rename or remove one of them.")
            raise RefusedError(text, name=roster.name_of(member), seats=[first, seat.number])
    elsewhere = playing_now().filter(match__club_game__club=game.club_id).exclude(match=scene.match)
    busy = set(elsewhere.values_list(Coalesce("person__merged_into", "person"), flat=True))
    if seats := [number for member, number in first_seats.items() if member in busy]:
        text = _("Still in a game at another of the club's tables: {seats}. End that game, or seat somebody else.")
        raise RefusedError(text, seats=seats)
