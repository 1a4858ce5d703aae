"""Which kind of practice a room is, if any. It follows from who sits there, so it ends when other people join in."""

from games.state.loaded_room import Scene


def bot_seats(scene: Scene) -> list[int]:
    return sorted(seat.number for seat in scene.seats if seat.is_bot and seat.number)


def is_alone(scene: Scene) -> bool:
    """Whether the host plays with nobody but bots. Then the game has no clock, and a coach may speak."""
    return scene.room.judge_plays and len(bot_seats(scene)) == scene.room.size - 1


def is_rehearsal(scene: Scene) -> bool:
    """Whether a judge is practising. The bots then only gesture and raise their hands, and she enters their moves."""
    room = scene.room
    return room.is_rehearsal and not room.runs_itself and len(bot_seats(scene)) == room.size
