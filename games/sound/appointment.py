"""The one device that speaks for a room, kept in `Room.voice`."""

from typing import NamedTuple

from games.engine.flow.eyes import ALL_OPEN
from games.models import Room
from games.state import last_undo
from games.state.loaded_room import Scene


class Appointment(NamedTuple):
    """A TV can be appointed before it is known which device that is. All but `is_tv` is then blank."""

    is_tv: bool
    device: str = ""
    page: str = ""  # The name that the speaking page gave itself, since a device can have several open.
    language: str = ""


def of(room: Room) -> Appointment | None:
    return Appointment(**room.voice) if room.voice else None


def store(room: Room, appointment: Appointment | None) -> None:
    room.voice = appointment and appointment._asdict()
    room.save(update_fields=["voice"])


def release_judges_device(room: Room) -> None:
    """For when the judge's page moves to another device, because the old one is then sent no more sound."""
    if (held := of(room)) and not held.is_tv:
        store(room, None)


def is_awaited(scene: Scene) -> bool:
    """Whether nobody but the voice can call this step. At dawn, eyes stay closed until it has said to open them."""
    if not (scene.room.voice and scene.room.judge_plays and scene.is_live and scene.match.closes_eyes):
        return False
    public = scene.game.public
    return public.dark or any(line.text == ALL_OPEN for line in last_undo.script(scene.match, public))
