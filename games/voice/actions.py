"""Chooses the device that plays the voice, and delays the step's clock while it speaks."""

import time

from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.room.clocks import deadlines
from games.room.loaded_room import Scene
from games.voice import speaking_device
from games.voice.speaking_device import Speaker

NOT_APPOINTED = _("Another device speaks, or none. The judge or host chooses which, under Sound in the menu.")


def take(scene: Scene, wish: Speaker, *, controls: bool) -> None:
    """Makes this page the speaker. Without `controls`, a TV page may claim only a voice assigned to the TV."""
    held = speaking_device.of(scene.room)
    if not (controls or (held and held.is_tv and wish.is_tv and held.cookie_hash in ("", wish.cookie_hash))):
        raise ForbiddenError(NOT_APPOINTED)
    speaking_device.store(scene.room, wish)


def wait_for(scene: Scene, cookie_hash: str, page: str, seconds: float, *, controls: bool) -> None:
    """Delays the step's clock by the `seconds` that the speaking page still needs, after a reload or slow download."""
    held = speaking_device.of(scene.room)
    if held is None or (held.cookie_hash, held.page) != (cookie_hash, page) or not (controls or held.is_tv):
        raise ForbiddenError(NOT_APPOINTED)
    if scene.is_live and scene.running.broken_at is None:
        now = time.time()
        _hold_clock(scene, now + seconds, now)
        deadlines.wind(scene, now)
        scene.match.save(update_fields=deadlines.FIELDS)


def _hold_clock(scene: Scene, until: float, now: float) -> None:
    """Shifts the step's start and deadline so that its clock does not run before `until`."""
    match = scene.match
    if (shift := until - max(now, match.voice_until)) > 0:
        match.voice_until = until
        match.step_started += shift
        match.deadline = match.deadline and match.deadline + shift
