"""Getting a seat back on a new phone or address: a player taps his name, and the judge lets him in.

A host does so only after a change of address, which leaves nobody to vouch. Other claims go to `vouching`.
"""

import time
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from games.engine.words import RefusedError, _
from games.models import Claim, Device, Seat
from games.people import handovers
from games.room import notices, room_address
from games.room.access import Viewer
from games.room.live import presence
from games.room.loaded_room import Scene

MOST_CLAIMS = 60
TOO_FEW = _("Wait until {n} players have asked, and let them in together.")


class Request(NamedTuple):
    """A claim as the judge sees it, with the warning marks that she should check before admitting it."""

    pk: int
    number: int | None
    name: str
    is_contested: bool
    is_connected: bool
    had_no_phone: bool

    @property
    def tag(self) -> int:
        return tag_of(self.pk)

    @property
    def is_marked(self) -> bool:
        return self.is_contested or self.is_connected or self.had_no_phone


def tag_of(claim_id: int) -> int:
    """Two digits that the asking phone shows, so that the judge can tell two claims on one seat apart."""
    return 10 + claim_id * 37 % 90


def claimable(scene: Scene) -> list[Seat]:
    seats = [*scene.seated.values(), *scene.waiting]
    return [seat for seat in seats if not seat.is_bot]


def pending(scene: Scene) -> list[Claim]:
    """The room's waiting claims, except those whose device has since got a place some other way."""
    if not scene.room.has_claims:
        return []
    seats = [seat.pk for seat in claimable(scene)]
    claims = Claim.objects.filter(seat__in=seats, to_host=False).select_related("device", "seat")
    claims = claims.order_by("seat__number", "pk")
    return [claim for claim in claims if not handovers.has_place(scene, claim.device)]


def made_by(viewer: Viewer, claims: Iterable[Claim]) -> Claim | None:
    return next((claim for claim in claims if claim.device.cookie_hash == viewer.cookie_hash), None)


def for_judge(scene: Scene) -> list[Claim]:
    room = scene.room
    if not room.judge_plays:
        return pending(scene)
    return [claim for claim in pending(scene) if claim.seat.is_stranded and claim.seat.device_id != room.judge_id]


def requests(scene: Scene, connected: Collection[int]) -> list[Request]:
    """`connected` holds the ids of the devices that have been heard from lately."""
    claims, is_host_playing = for_judge(scene), scene.room.judge_plays and scene.is_live
    rivals = Counter(claim.seat_id for claim in claims)
    listed = []
    for claim in claims:
        seat = claim.seat
        is_connected = not presence.is_secret(scene) and seat.device_id in connected
        # A seat that is still connected was not cut off, so the claim could come from the host's own second phone.
        if not (is_host_playing and seat.number and is_connected):
            listed.append(
                Request(claim.pk, seat.number, seat.name, rivals[seat.pk] > 1, is_connected, seat.lacks_phone)
            )
    return listed


def fewest_together(scene: Scene) -> int:
    """How many players a playing host must let in at once.

    A host could fake an address change that the server did not see, to take over a seat and see its card. A real
    change cuts off the whole table, so a majority of the players must be back before any one seat is admitted.
    """
    if not (scene.room.judge_plays and scene.is_live) or room_address.is_change_certain(scene.room):
        return 0
    players = [seat for seat in room_address.phones(scene) if seat.number]
    return max(0, len(players) // 2 + 1 - sum(not seat.is_stranded for seat in players))


def ask(scene: Scene, device: Device, seat: Seat) -> None:
    """A device asks for one seat at a time."""
    room = scene.room
    if handovers.has_place(scene, device) or seat.device_id == device.pk:
        raise RefusedError(_("This device already has a place in this room."))
    if seat not in claimable(scene):
        raise RefusedError(_("That seat cannot be asked for."))
    handovers.check_may_take(scene, seat, device)  # Now, so that nobody is asked about a claim that must fail.
    claims = Claim.objects.filter(seat__room=room)
    claims.filter(device=device).exclude(seat=seat).delete()
    if claims.exclude(device=device).count() >= MOST_CLAIMS:
        raise RefusedError(_("Too many phones are waiting to be let in. Try again in a moment."))
    Claim.objects.get_or_create(seat=seat, device=device, to_host=False, defaults={"asked_at": time.time()})
    room.seat_losses.filter(device=device).delete()
    note(scene)


def admit(scene: Scene, chosen: Collection[int], connected: Collection[int], *, despite_marks: bool = False) -> None:
    """Admits the chosen claims. Unless `despite_marks`, a claim that has a warning mark by now stays waiting."""
    admitted, fewest = [], fewest_together(scene)
    for request in requests(scene, connected):
        if request.pk not in chosen or (request.is_marked and not despite_marks):
            continue
        # An earlier admission may have deleted this claim, as a rival or with the watcher's seat that it asked for.
        if claim := Claim.objects.filter(pk=request.pk).first():
            seat = next(seat for seat in scene.seats if seat.pk == claim.seat_id)
            handovers.move_seat(scene, seat, claim.device, "claimed")
            admitted += [seat.number] if seat.number else []
    if 0 < len(admitted) < fewest:  # Counted afterwards, since rivals drop out. The refusal rolls them back.
        raise RefusedError(TOO_FEW, n=fewest)
    if admitted:
        notices.tell_table(scene, "claimed", admitted)
    note(scene)


def refuse(scene: Scene, chosen: Collection[int]) -> None:
    for claim in for_judge(scene):
        if claim.pk in chosen:
            notices.seat_lost(scene, claim.device, "refused")
            claim.delete()
    note(scene)


def note(scene: Scene) -> None:
    """Call after making or deleting a claim."""
    scene.room.update(has_claims=Claim.objects.filter(seat__room=scene.room).exists())
