"""What the screens show in the clock's place: a countdown, a paused one, or a word on what is awaited."""

from collections.abc import Hashable

from django.utils.translation import gettext

from games.room.clocks import lost_time
from games.room.loaded_room import Scene


def context(scene: Scene) -> dict[str, Hashable]:
    """The clock's part of the context of `top.html`."""
    match = scene.match
    if match.paused:
        left = None if match.waits_for_people else match.time_left
        return {"paused": True, "left": left and round(left * 1000)}
    if lost_time.stands(scene):
        return {"word": gettext("Waiting")}
    if match.waits_for_people:
        return {"word": gettext("No rush")}
    return {
        "deadline": match.deadline and round(match.deadline * 1000),
        "starts": round(match.voice_until * 1000),
        "began": round(match.step_started * 1000),
    }
