"""Shows the tables, and later the debrief, that the server's owner took or restored a backup."""

from itertools import groupby

from django.http import HttpRequest
from django.utils.translation import gettext

from games.debrief.debrief import Debrief
from games.owner import owner_log
from games.owner.storage.owner_journal import OWNER_ACTS
from games.room import notices
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import fragment
from games.room.screens.painter import Painter
from games.room.screens.strip import StripLine

# Nobody can dismiss a line on a TV, so a TV gets a passing notice. Other screens get `strip_line`.
NOTICES = {what: notices.Wording(text, lambda viewer: viewer.is_tv) for what, text in OWNER_ACTS.items()}


def strip_line(painter: Painter, viewer: Viewer) -> StripLine | None:
    if viewer.is_tv or not (acts := painter.once(_latest_acts)):
        return None
    texts = tuple(gettext(OWNER_ACTS[what]) for what in acts)
    return StripLine(fragment("owner/strip.html", owner_acts=texts, owner_at=max(acts.values())))


def _latest_acts(scene: Scene) -> dict[str, float]:
    """The time of the owner's latest act of each kind, during the live game or else since the last game ended."""
    if scene.is_live:
        return dict(owner_log.of(scene.match))
    match = scene.room.match
    since = match.finished_at.timestamp() if match and match.finished_at else 0
    return {one.what: one.at for one in notices.of(scene.room) if one.what in OWNER_ACTS and one.at > since}


def debrief_context(request: HttpRequest, debrief: Debrief) -> dict[str, object]:
    """Each backup that was taken or restored, with the minute of the game. A double tap makes one line."""
    dealt_at, acts = debrief.match.started_at.timestamp(), owner_log.of(debrief.match)
    lines = ((int(max(at - dealt_at, 0) // 60) + 1, gettext(OWNER_ACTS[what])) for what, at in acts)
    return {"owner_acts": [line for line, _repeats in groupby(lines)]}
