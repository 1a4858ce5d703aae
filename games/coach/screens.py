"""Adds the coach's line to the phone of a person who plays alone with bots."""

from games.coach import coaching
from games.room.access import Viewer
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter


def add_line(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    scene = painter.scene
    if not ("playing" in screen.flags and scene.match.practice and scene.is_solo):
        return screen
    me = scene.game.view_for(viewer.number).me
    text = coaching.line(scene.game.public, me) if me and scene.room.has_coach else ""
    return screen.plus({"coach": fragment("coach/line.html", text=text)}, "coached")
