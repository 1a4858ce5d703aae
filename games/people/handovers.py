"""Moving a seat, or the judge's page, to another device. Knowing a name is never enough."""

import time
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Claim, Device, Handover, Room, Seat
from games.people import persons
from games.room import lobby, notices, play
from games.room.loaded_room import Scene

LIFETIME = timedelta(minutes=10)
ARRIVAL_SECONDS = 120  # For this long after a move, its device counts as having just arrived.

SEAT_CHECKS: list[Callable[[Scene, Seat, Device], None]] = []  # Each may refuse this device this seat.


class SpentLinkError(RefusedError):
    pass


def issue(scene: Scene, seat: Seat | None, is_substitute: bool | None = None) -> Handover:
    """Makes a link that moves this seat, or the judge's page if there is no seat. It cancels any earlier one.

    If `is_substitute` is None, the same person continues, unless the new phone has played here as somebody else.
    """
    if seat and seat.device_id == scene.room.judge_id:
        seat = None  # A host's seat and her controls stay together.
    scene.room.handovers.filter(seat=seat).delete()
    if seat and seat.number:
        play.notify(scene, "move_seat", (seat.number,))
    return Handover.objects.create(room=scene.room, seat=seat, is_substitute=is_substitute)


def find(token: str) -> Handover:
    """A room's recovery token gives an unsaved handover of the judge's page, valid until the room changes hands."""
    fresh = Handover.objects.filter(token=token, created_at__gt=timezone.now() - LIFETIME)
    if handover := fresh.select_related("room", "seat").first():
        return handover
    if room := Room.objects.filter(recovery_token=token).first():
        return Handover(room=room)
    raise SpentLinkError(_("This link has been used or has expired. Ask for a new one."))


def accept(scene: Scene, token: str, device: Device, name: str = "") -> None:
    """Gives this device what the link offers. `name` is a substitute's."""
    handover = find(token)  # It may have been used while we waited for the lock.
    if not handover.is_substitute and device == (handover.seat.device if handover.seat else scene.room.judge):
        return
    if handover.pk:
        handover.delete()
    if handover.seat is None:
        move_controls(scene, device, "judge", is_substitute=handover.is_substitute, name=name)
        return
    seat = next(seat for seat in scene.seats if seat.pk == handover.seat_id)
    is_substitute = handover.is_substitute
    if is_substitute is None:
        is_substitute = persons.is_somebody_else(scene, seat, device)
    what = "substitute" if is_substitute and seat.number else "moved"
    move_seat(scene, seat, device, what, is_substitute=is_substitute, name=name)
    if seat.number:
        notices.tell_table(scene, what, [seat.number])


def _recent(room: Room, *kinds: str) -> list[notices.Notice]:
    return [notice for notice in notices.of(room) if notice.what in kinds and notice.at > time.time() - ARRIVAL_SECONDS]


def has_new_judge(room: Room) -> bool:
    return bool(_recent(room, "judge", "owner"))


def room_just_entered(cookie_hash: str) -> Room | None:
    """The room whose judge's page, or one of whose seats, has just been moved to this device."""
    for room in Room.objects.filter(judge__cookie_hash=cookie_hash, closed="").order_by("-active_at"):
        if has_new_judge(room):
            return room
    for seat in Seat.objects.filter(device__cookie_hash=cookie_hash, room__closed="").select_related("room"):
        if any(seat.number in notice.seats for notice in _recent(seat.room, "moved", "substitute")):
            return seat.room
    return None


def has_place(scene: Scene, device: Device) -> bool:
    own = scene.seat_of(device)
    return device == scene.room.judge or bool(own and own.number)


def _make_room_for(scene: Scene, device: Device, seat: Seat | None = None) -> None:
    """Refuses a device that already has a place. Otherwise deletes its watcher's seat, claims and seat loss here."""
    if has_place(scene, device) or (seat and seat.device == device):
        raise RefusedError(_("This device already has a place in this game. Open the link on another one."))
    if own := scene.seat_of(device):
        scene.seats.remove(own)
        own.delete()
    Claim.objects.filter(seat__room=scene.room, device=device).delete()
    scene.room.seat_losses.filter(device=device).delete()


def check_may_take(scene: Scene, seat: Seat, device: Device) -> None:
    for check in SEAT_CHECKS:
        check(scene, seat, device)


def move_seat(
    scene: Scene, seat: Seat, device: Device, reason: str, *, is_substitute: bool = False, name: str = ""
) -> None:
    """The seat's old phone is signed out and told `reason`. The caller tells the table."""
    _make_room_for(scene, device, seat)
    check_may_take(scene, seat, device)
    notices.seat_lost(scene, seat.device, reason, seat.number)
    scene.room.handovers.filter(seat=seat).delete()
    for claim in seat.claims.all():
        if not claim.to_host:
            notices.seat_lost(scene, claim.device, "refused")
        claim.delete()
    if is_substitute:
        name = name or device.name or seat.name
        lobby.check_name(scene, name, but=seat)
        persons.substitute(scene, seat, device, name)
    else:
        persons.change_phone(scene, seat, device)
    Seat.objects.filter(pk=seat.pk).update(is_stranded=False)
    scene.reload_seats()


def move_controls(
    scene: Scene, device: Device, reason: str, *, is_substitute: bool | None = None, name: str = ""
) -> None:
    """Moves the judge's page, and a host's seat with it. The old device and the table are told."""
    room = scene.room
    if seat := scene.seat_of(room.judge):
        if is_substitute is None:
            is_substitute = persons.is_somebody_else(scene, seat, device)
        move_seat(scene, seat, device, reason, is_substitute=is_substitute, name=name)
    else:
        _make_room_for(scene, device)
        notices.seat_lost(scene, room.judge, reason)
    room.matches.filter(judge=room.judge).update(judge=device)
    lobby.appoint_judge(scene, device)
    notices.tell_table(scene, "owner" if reason == "owner" else "judge")
    scene.reload_seats()


def cancel_all(scene: Scene) -> None:
    scene.room.handovers.all().delete()


def cancel_unannounced(scene: Scene) -> None:
    """At the deal, cancels the seat links made in the lobby: a host could see a card through one, unannounced."""
    if scene.room.judge_plays:
        scene.room.handovers.exclude(seat=None).delete()


def substitute_by_name(scene: Scene, seat: Seat, name: str) -> None:
    """Puts a phoneless substitute in a phoneless seat. A mere rename would give him the leaver's points."""
    if not (seat.lacks_phone and seat.number):
        raise RefusedError(_("This seat has a phone. Move it to the substitute's phone instead."))
    if name_key(name) == name_key(seat.name):
        raise RefusedError(_("Type the substitute's name first."))
    lobby.check_name(scene, name, but=seat)
    persons.substitute(scene, seat, None, name)
    notices.tell_table(scene, "substitute", [seat.number])
