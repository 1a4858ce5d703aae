"""A board's change of size: which board comes next, and who then sits where."""

from typing import Any, NamedTuple

from games.engine.boards import MOST_PLAYERS, check_board
from games.engine.house_rules import BOARD_RULES
from games.engine.presets import USUAL_PRESETS
from games.engine.roles.villager import Villager
from games.engine.words import RefusedError
from games.models import Room, Seat
from games.room import notices
from games.room.loaded_room import Scene


class Reseating(NamedTuple):
    numbers: dict[Seat, int]  # Everyone who keeps a seat, with its new number.
    unseated: list[Seat]


def next_size(scene: Scene) -> dict[str, Any] | None:
    """If somebody is waiting at a full table, the settings with one more seat. The house rules stay as they are."""
    room = scene.room
    if not scene.waiting or len(scene.seated) < room.size or room.size >= MOST_PLAYERS:
        return None
    usual = USUAL_PRESETS[room.size + 1]
    cards = _with_one_more_villager(room) or list(usual.cards)
    is_usual = sorted(cards) == sorted(usual.cards)
    return {"cards": cards, "preset": usual.key if is_usual else "", "board_name": "", "rules": room.rules}


def _with_one_more_villager(room: Room) -> list[str] | None:
    """For a board that the judge has chosen for its roles, which the usual board of the next size would drop."""
    if room.preset == USUAL_PRESETS[room.size].key and room.rules.keys().isdisjoint(BOARD_RULES):
        return None
    cards = [*room.cards, Villager.key]
    try:
        check_board(cards)
    except RefusedError:
        return None
    return cards


def reseating(scene: Scene, size: int, *, judge_plays: bool) -> Reseating:
    """Nobody moves if every occupied seat number still exists. Otherwise seats are renumbered from 1, in order.

    If there are too many players, bots lose their seats first and then the highest numbers. A host always keeps hers.
    """
    judge_id = scene.room.judge_id
    seated = {number: seat for number, seat in scene.seated.items() if judge_plays or seat.device_id != judge_id}
    if all(number <= size for number in seated):
        return Reseating({seat: number for number, seat in seated.items()}, [])
    staying = sorted(seated.values(), key=lambda seat: (seat.device_id != judge_id, seat.is_bot))[:size]
    in_order = [seat for seat in seated.values() if seat in staying]
    unseated = [seat for seat in seated.values() if seat not in staying]
    return Reseating({seat: number for number, seat in enumerate(in_order, 1)}, unseated)


def reseat(scene: Scene) -> None:
    """Applies `reseating` for the room's board. People who lose their seats are notified and become spectators."""
    room = scene.room
    numbers, unseated = reseating(scene, room.size, judge_plays=room.judge_plays)
    room.seats.filter(pk__in=[seat.pk for seat in unseated if seat.is_bot]).delete()
    room.seats.filter(pk__in=[seat.pk for seat in unseated]).update(number=None)
    for seat in unseated:
        notices.seat_lost(scene, seat.device, "smaller_board", seat.number)
    for seat, number in numbers.items():  # Lowest first, so the seat that each moves to is already free.
        if seat.number != number:
            room.seats.filter(pk=seat.pk).update(number=number)
    scene.reload_seats()
