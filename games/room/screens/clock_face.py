"""What the screens show in the clock's place: a countdown, a paused one, or a word on what is awaited."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.room.access import Viewer
from games.room.clocks import lost_time, patience
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment

if TYPE_CHECKING:
    from games.room.screens.painter import Painter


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


def add_long_wait(painter: "Painter", viewer: Viewer, screen: Screen) -> Screen:
    """Puts a note before the news, which `clock.js` reveals once a step has waited long for somebody."""
    if not (painter.is_playing and painter.scene.match.waits_for_people and "news" in screen.regions):
        return screen
    return screen.plus({"news": painter.once(_long_wait) + screen.regions["news"]})


def _long_wait(scene: Scene) -> SafeString:
    match, is_speech = scene.match, scene.game.public.step.is_speech
    if (at := patience.long_wait_at(match)) is None:
        return SafeString()
    return fragment("room/long_wait.html", at=round(at * 1000), has_host=match.judge_plays, is_speech=is_speech)
