"""Who sits where at a party: everybody present, in one ring with no gaps, on a board that fits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.engine import party_boards
from games.engine.words import RefusedError, _
from games.models import Seat
from games.room import lobby
from games.room.loaded_room import Scene

TIMERS = {"speech": 60, "sheriff_speech": 90}  # The defaults would double a speech when an eleventh player came.


class Switch(NamedTuple):
    """A house rule that a party turns on and off in its lobby."""

    on: Any
    off: Any
    label: str
    icon: str
    note: str  # What everybody reads while it is on.


SWITCHES = {
    "sheriff": Switch(True, False, _("Elect a sheriff on day 1"), "star", _("With a sheriff")),
    "night": Switch("in_turn", "together", _("Close our eyes; a phone calls"), "eye-shut", _("Eyes closed at night")),
}


def settings() -> lobby.Settings:
    board = {"preset": party_boards.KEY, "cards": party_boards.cards(0), "rules": party_boards.RULES}
    return board | {"timers": TIMERS, "judge_plays": True, "is_party": True}


def follows_head_count(scene: Scene) -> bool:
    return scene.room.preset == party_boards.KEY


def keep_up(scene: Scene, _stamp_before: str | None) -> None:
    """Runs after every change, so whatever adds or deletes a seat need not know that the room is a party."""
    room = scene.room
    if not (room.is_party and room.in_lobby):
        return
    if not room.judge_plays:  # The host has chosen to judge.
        room.update(is_party=False)
        return
    _replace_bots(scene)
    # Guests may scan before the host has given her name, and they count round the table from her.
    host = [seat for seat in scene.waiting if seat.device_id == room.judge_id]
    present = [*host, *scene.seated.values(), *(seat for seat in scene.waiting if seat not in host)]
    if follows_head_count(scene):
        room.update(cards=party_boards.cards(len(present)))
    _number(scene, present[: room.size])


def _replace_bots(scene: Scene) -> None:
    """A bot only fills a seat that no person wants."""
    bots = [seat for seat in scene.seated.values() if seat.is_bot]
    if leaving := bots[: len(scene.waiting)]:
        Seat.objects.filter(pk__in=[seat.pk for seat in leaving]).delete()
        scene.reload_seats()


def _number(scene: Scene, ring: Sequence[Seat]) -> None:
    """Numbers these seats from 1. Everybody else waits."""
    if dict(enumerate(ring, 1)) == scene.seated:
        return
    scene.room.seats.update(number=None)
    for number, seat in enumerate(ring, 1):
        seat.number = number
    Seat.objects.bulk_update(ring, ["number"])
    scene.room.seat_losses.filter(device__in=[seat.device_id for seat in ring if seat.device_id]).delete()
    scene.reload_seats()


def clockwise_from(scene: Scene, seat: Seat) -> list[Seat]:
    """The other players, starting with the one on his left."""
    ring = list(scene.seated.values())
    place = ring.index(seat)
    return ring[place + 1 :] + ring[:place]


def put_beside(scene: Scene, seat: Seat, neighbour: Seat, *, on_left: bool) -> None:
    """Numbers run clockwise, so the seat on somebody's left comes after his."""
    if seat == neighbour or not (seat.number and neighbour.number):
        raise RefusedError(_("That option cannot be chosen."))
    ring = [other for other in scene.seated.values() if other != seat]
    # Before the first seat and after the last are one place, and the latter renumbers fewer people.
    ring.insert(ring.index(neighbour) + on_left or len(ring), seat)
    _number(scene, ring)
