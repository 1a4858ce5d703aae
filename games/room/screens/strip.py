"""The strip above any screen of a room, for news from outside the game. It is usually empty and costs no query."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.room import notices
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens.fragments import fragment, joined

NEWS_SECONDS = 120  # How long a notice is shown, so that a phone that was locked at the time still gets it.
MOST_NEWS = 2


class StripLine(NamedTuple):
    html: SafeString
    hides_news: bool = False


def recent_notices(scene: Scene) -> list[notices.Notice]:
    since = time.time() - NEWS_SECONDS
    recent = [notice for notice in notices.of(scene.room)[-MOST_NEWS:] if notice.at > since and _holds(scene, notice)]
    is_one_kind = len({notice.what for notice in recent}) == 1
    return recent[-1:] if is_one_kind and not notices.WORDINGS[recent[0].what].repeats else recent


def _holds(scene: Scene, notice: notices.Notice) -> bool:
    if not notices.WORDINGS[notice.what].ends_with_game:
        return True
    return scene.is_live and notice.at >= scene.match.started_at.timestamp()


def region(viewer: Viewer, lines: Sequence[StripLine], recent: Sequence[notices.Notice]) -> SafeString:
    shown = [line.html for line in lines]
    if not any(line.hides_news for line in lines):
        news = (one for one in recent if notices.WORDINGS[one.what].is_for(viewer))
        shown += (fragment("room/strip_news.html", at=one.at, text=one.text) for one in news)
    return joined(shown)
