"""Moving a seat, or the judge's page, to another device. Knowing a name is never enough."""

from datetime import timedelta

from django.utils import timezone

from games.actions import lobby, people, play
from games.engine.words import RefusedError, _
from games.models import Handover, Player, Room, Seat
from games.state.loaded_room import Scene

LIFETIME = timedelta(minutes=10)


def issue(scene: Scene, seat: Seat | None, is_substitute: bool | None = None) -> Handover:
    """Makes a link that moves this seat, or the judge's page if there is no seat. It cancels any earlier one.

    Unless `is_substitute` says, the same person is taken to go on, except on a phone that played here as somebody else.
    """
    if seat and seat.player_id == scene.room.judge_id:
        seat = None  # A host's seat and her controls stay together.
    scene.room.handovers.filter(seat=seat).delete()
    if seat and seat.number:
        play.notify(scene, "move_seat", (seat.number,))
    return Handover.objects.create(room=scene.room, seat=seat, is_substitute=is_substitute)


def find(token: str) -> Handover:
    """A room's recovery link counts as a handover of the judge's page that never expires."""
    fresh = Handover.objects.filter(token=token, created_at__gt=timezone.now() - LIFETIME)
    if handover := fresh.select_related("room", "seat").first():
        return handover
    if room := Room.objects.filter(recovery_token=token).first():
        return Handover(room=room)
    raise RefusedError(_("This link has been used or has expired. Ask the judge for a new one."))


def accept(scene: Scene, token: str, player: Player, name: str = "") -> None:
    """Gives this device what the link offers. `name` is a substitute's."""
    room, handover = scene.room, find(token)  # It may have been used while we waited for the lock.
    seat = handover.seat or scene.seat_of(room.judge)
    previous = handover.seat.player if handover.seat else room.judge
    if player == previous:
        return
    own = scene.seat_of(player)
    if player == room.judge or (own and own.number):
        raise RefusedError(_("This device already has a place in this game. Open the link on another one."))
    if own:
        own.delete()
        scene.reload_seats()
    if handover.pk:
        handover.delete()
    if seat:
        _move_seat(scene, next(s for s in scene.seats if s.pk == seat.pk), player, handover.is_substitute, name)
    if handover.seat is None:
        room.matches.filter(judge=room.judge).update(judge=player)
        room.judge = player
        room.save(update_fields=["judge"])
    scene.reload_seats()


def _move_seat(scene: Scene, seat: Seat, player: Player, is_substitute: bool | None, name: str) -> None:
    if is_substitute is None:
        is_substitute = people.is_somebody_else(scene, seat, player)
    if is_substitute:
        name = name or player.name or seat.name
        lobby.check_name(scene, name, but=seat)
        people.substitute(scene, seat, player, name)
    else:
        people.change_phone(scene, seat, player)
