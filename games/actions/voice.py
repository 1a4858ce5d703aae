"""Appointing the device that speaks, and holding the clock while it does."""

import time

from games.actions import deadlines
from games.engine.words import _
from games.sound import appointment
from games.sound.appointment import Appointment
from games.state.access import ForbiddenError
from games.state.loaded_room import Scene

NOT_APPOINTED = _("Another device speaks, or none. The judge or host chooses which, under Sound in the menu.")


def give_to_tv(scene: Scene) -> None:
    """The first TV page to be tapped then takes it."""
    appointment.store(scene.room, Appointment(is_tv=True))


def turn_off(scene: Scene) -> None:
    appointment.store(scene.room, None)


def take(scene: Scene, wish: Appointment, *, controls: bool) -> None:
    """Makes this page the one that speaks. A device that does not run the room needs to have been appointed."""
    held = appointment.of(scene.room)
    if not (controls or (held and held.is_tv and wish.is_tv and held.device in ("", wish.device))):
        raise ForbiddenError(NOT_APPOINTED)
    appointment.store(scene.room, wish)


def wait_for(scene: Scene, device: str, page: str, seconds: float, *, controls: bool) -> None:
    """The speaking page is behind, after a reload or a slow download, and needs this long to finish."""
    held = appointment.of(scene.room)
    if held is None or (held.device, held.page) != (device, page) or not (controls or held.is_tv):
        raise ForbiddenError(NOT_APPOINTED)
    if scene.is_live and scene.running.broken_at is None:
        now = time.time()
        deadlines.wait_for_voice(scene, now + seconds, now)
        deadlines.wind(scene, now)
        scene.match.save(update_fields=deadlines.FIELDS)
