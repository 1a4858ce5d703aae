"""Where a room is in the replay of its finished game. It is kept in `Room.replay`."""

from typing import NamedTuple

from games.engine.words import RefusedError, _
from games.room.loaded_room import Scene


class Showing(NamedTuple):
    step: int = 0
    face_down: tuple[int, ...] = ()  # The seats whose cards have not been turned yet.
    followers: tuple[int, ...] = ()  # The ids of the `Seat`s whose phones have asked to follow.


def is_at_result(scene: Scene) -> bool:
    room = scene.room
    return not (room.match is None or room.in_lobby or room.closed or scene.is_live)


def every_seat(scene: Scene) -> tuple[int, ...]:
    return tuple(range(1, len(scene.match.cards) + 1))


def of(scene: Scene) -> Showing | None:
    """None unless a replay is on. What is stored holds for one ending, so an undo or the next game outdates it."""
    if not is_at_result(scene):
        return None
    stored = scene.room.replay
    if stored is None or stored["stamp"] != scene.match.stamp:
        return Showing(face_down=every_seat(scene)) if scene.room.keeps_cards_down else None
    if stored["showing"] is None:
        return None
    step, face_down, followers = stored["showing"]
    return Showing(step, tuple(face_down), tuple(followers))


def current(scene: Scene) -> Showing:
    if (showing := of(scene)) is None:
        raise RefusedError(_("That replay is over."))
    return showing


def store(scene: Scene, showing: Showing | None) -> None:
    scene.room.update(replay={"stamp": scene.match.stamp, "showing": showing})
