"""With no judge, the table decides: two other players vouch for a new phone, or for a player who asks to be host.

Both are a `Claim`. It has a holder, the device that would lose the seat or the host's role, who can object.
"""

import time
from contextlib import suppress

from games.engine.words import RefusedError, _
from games.models import Claim, Room, Seat
from games.people import claims, handovers, succession
from games.room import notices
from games.room.access import Viewer
from games.room.live import presence
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene, reading

AGREEMENTS = 2
SECONDS_TO_OBJECT = 10
HOST_LIFETIME, SEAT_LIFETIME = 120, 600  # A seat's is longer, since a change of address may still have to be noticed.
SECONDS_BETWEEN_LOOKS = 1


def before_table(scene: Scene) -> list[Claim]:
    """The claims that the table may answer, oldest first. Those whom a change of address cut off are the host's."""
    room = scene.room
    if not (room.has_claims and room.judge_plays):
        return []
    players = [seat.pk for seat in succession.players(scene)]
    to_host = Claim.objects.filter(seat__in=players, to_host=True).select_related("device", "seat")
    for_seats = (claim for claim in claims.pending(scene) if not claim.seat.is_stranded)
    return sorted([*to_host, *for_seats], key=lambda claim: claim.pk)


def ask_to_host(scene: Scene, viewer: Viewer) -> None:
    if not scene.room.judge_plays or viewer.seat not in succession.players(scene):
        raise RefusedError(_("Only a player in a room with no judge can ask to be the host."))
    if not viewer.controls:
        new = {"asked_at": time.time()}
        Claim.objects.get_or_create(seat=viewer.seat, device=viewer.device, to_host=True, defaults=new)
        claims.note(scene)


def holder_of(scene: Scene, claim: Claim) -> int | None:
    return scene.room.judge_id if claim.to_host else claim.seat.device_id


def _witnesses(scene: Scene, claim: Claim) -> list[Seat]:
    """Only seated players count, so that spare browsers in the queue are worth nothing."""
    holder = holder_of(scene, claim)
    return [seat for seat in succession.players(scene) if seat.pk != claim.seat_id and seat.device_id != holder]


def _is_hosts_to_give(scene: Scene, claim: Claim) -> bool:
    """Her role is, and so is another's seat that holds no card."""
    return claim.to_host or (claim.seat.device_id != scene.room.judge_id and not (scene.is_live and claim.seat.number))


def is_asked(scene: Scene, claim: Claim, viewer: Viewer) -> bool:
    """Whether this viewer has yet to say if he agrees."""
    if viewer.seat and str(viewer.seat.pk) in claim.answers:
        return False
    return viewer.seat in _witnesses(scene, claim) or (viewer.controls and _is_hosts_to_give(scene, claim))


def agreements_lacking(scene: Scene, claim: Claim) -> int:
    """A table with a single other player, as with bots, makes do with his word."""
    witnesses = _witnesses(scene, claim)
    needed = AGREEMENTS if len(witnesses) >= AGREEMENTS else 1
    return max(0, needed - sum(bool(claim.answers.get(str(seat.pk))) for seat in witnesses))


def _find(scene: Scene, claim_id: int) -> Claim | None:
    return next((claim for claim in before_table(scene) if claim.pk == claim_id), None)


def answer(scene: Scene, viewer: Viewer, claim_id: int, *, agrees: bool) -> None:
    """A no only puts the request away on that phone. It is `object_to` that ends one."""
    if (claim := _find(scene, claim_id)) is None:
        return  # Everybody taps at once, and those who come third have made no mistake.
    if agrees and viewer.controls and _is_hosts_to_give(scene, claim):
        _grant(scene, claim)
    elif viewer.seat and viewer.seat in _witnesses(scene, claim):
        claim.update(answers=claim.answers | {str(viewer.seat.pk): agrees})
        if _is_carried(scene, claim):
            _grant(scene, claim)
    elif viewer.controls and _is_hosts_to_give(scene, claim):
        _drop(scene, claim, "refused")
    else:
        raise RefusedError(_("Only the other players at the table can agree."))


def object_to(scene: Scene, viewer: Viewer, claim_id: int) -> None:
    """Ends a request, for its holder or for whoever made it."""
    if (claim := _find(scene, claim_id)) is None:
        raise RefusedError(_("That request is no longer open."))
    if claim.device.cookie_hash == viewer.cookie_hash:
        _drop(scene, claim)
    elif viewer.device and viewer.device.pk == holder_of(scene, claim):
        _drop(scene, claim, "objected")
        if claim.to_host:
            notices.tell_table(scene, "host_stays")
    else:
        raise RefusedError(_("Only the other players at the table can agree."))


def _is_carried(scene: Scene, claim: Claim) -> bool:
    """A holder who may be online first gets time to object, if a card is at stake or anybody could have sat down."""
    if agreements_lacking(scene, claim):
        return False
    if (claim.to_host and not scene.room.in_lobby) or time.time() >= claim.asked_at + SECONDS_TO_OBJECT:
        return True
    return not (presence.is_secret(scene) or holder_of(scene, claim) in presence.hosts(scene))


def _has_lapsed(claim: Claim) -> bool:
    lifetime = HOST_LIFETIME if claim.to_host else SEAT_LIFETIME
    return (claim.to_host or not claim.seat.is_stranded) and time.time() > claim.asked_at + lifetime


def _grant(scene: Scene, claim: Claim) -> None:
    seat = next(seat for seat in scene.seats if seat.pk == claim.seat_id)
    if claim.to_host:
        succession.appoint(scene, seat)
    else:
        is_hosts = seat.device_id == scene.room.judge_id
        handovers.move_seat(scene, seat, claim.device, "claimed")
        if is_hosts:
            succession.give_controls(scene, claim.device)
        notices.tell_table(scene, "vouched", name=seat.name)
    claims.note(scene)


def _drop(scene: Scene, claim: Claim, reason: str = "") -> None:
    if reason and not (claim.to_host or handovers.has_place(scene, claim.device)):
        notices.seat_lost(scene, claim.device, reason)
    claim.delete()
    claims.note(scene)


def close_requests_to_host(scene: Scene) -> None:
    if scene.room.has_claims:
        Claim.objects.filter(seat__room=scene.room, to_host=True).delete()
        claims.note(scene)


def _due(scene: Scene) -> Claim | None:
    stored = Claim.objects.filter(seat__room=scene.room).select_related("device", "seat")
    carried = (claim for claim in before_table(scene) if _is_carried(scene, claim))
    return next(carried, None) or next(filter(_has_lapsed, stored), None)


def look() -> None:
    """A background job: grants the claims whose time to object is over, and drops those that have lapsed."""
    waiting = Claim.objects.filter(seat__room__judge_plays=True, seat__room__closed="")
    for code in set(waiting.values_list("seat__room__code", flat=True)):
        with suppress(Room.DoesNotExist, RefusedError):
            with reading(code) as scene:  # Read first, since a change pushes to every screen.
                if _due(scene) is None:
                    continue
            with changing(code) as scene:
                while claim := _due(scene):
                    if _has_lapsed(claim):
                        _drop(scene, claim, "lapsed")
                    else:
                        _grant(scene, claim)
