"""The one device that speaks for a room, kept in `Room.voice`."""

from typing import NamedTuple

from games.models import Room
from games.room.loaded_room import Scene


class Appointment(NamedTuple):
    """A TV can be appointed before it is known which device that is. All but `is_tv` is then blank."""

    is_tv: bool
    cookie_hash: str = ""
    page: str = ""  # The name that the speaking page gave itself, since a device can have several open.
    language: str = ""


def of(room: Room) -> Appointment | None:
    return Appointment(**room.voice) if room.voice else None


def store(room: Room, appointment: Appointment | None) -> None:
    room.voice = appointment and appointment._asdict()
    room.save(update_fields=["voice"])


def release_judges_device(scene: Scene) -> None:
    """Follows a change of judge, since the former one's device is sent no more sound.

    A live game with no judge keeps the appointment, so that its clock waits for the new phone to take the voice.
    """
    if (held := of(scene.room)) and not held.is_tv and not (scene.room.judge_plays and scene.is_live):
        store(scene.room, None)
