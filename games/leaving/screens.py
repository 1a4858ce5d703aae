"""What the phone of somebody who has gone shows, in case he is still there after all."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.leaving.departures import is_gone
from games.models import Appearance, Match
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import fragment
from games.room.screens.painter import Painter
from games.room.screens.strip import StripLine


def phone_task(scene: Scene, viewer: Viewer) -> SafeString | None:
    if viewer.seat and viewer.number and (viewer.seat.has_left or is_gone(scene, viewer.number)):
        return fragment("leaving/gone.html", is_staying=not viewer.seat.has_left)
    return None


def strip_line(painter: Painter, viewer: Viewer) -> StripLine | None:
    """The result's dock is full, so there the way back is in the strip."""
    if viewer.seat and viewer.seat.has_left and not painter.scene.is_live:
        return StripLine(fragment("leaving/strip.html"), hides_news=True)
    return None


def result_lines(match: Match, own: Appearance) -> list[str]:
    return [gettext("This game earns no points.")] if match.is_struck else []
