"""The note that a step has waited long for somebody, so that a dead phone cannot stall the table unnoticed."""

from django.utils.safestring import SafeString

from games.room.access import Viewer
from games.room.clocks import patience
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter


def add_note(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    """Puts a note before the news, which `clock.js` reveals once a step has waited long for somebody."""
    if not (painter.is_playing and painter.scene.match.waits_for_people and "news" in screen.regions):
        return screen
    return screen.plus({"news": painter.once(_note) + screen.regions["news"]})


def _note(scene: Scene) -> SafeString:
    match, is_speech = scene.match, scene.game.public.step.is_speech
    if (at := patience.long_wait_at(match)) is None:
        return SafeString()
    return fragment("room/long_wait.html", at=round(at * 1000), has_host=match.judge_plays, is_speech=is_speech)
