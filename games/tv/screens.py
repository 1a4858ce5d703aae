"""The TV's screens for the lobby and a live game. For a finished game it uses `room.screens.result`."""

import json
from collections.abc import Mapping, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration, votes
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Public
from games.room.access import Viewer
from games.room.screens import lobby
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.room.screens.stage import Stage, ring


def screen(painter: Painter, viewer: Viewer) -> Screen | None:
    if viewer.is_tv and painter.is_playing:
        return live(painter.stage)
    if viewer.is_tv and (scene := painter.scene).room.in_lobby:
        places = fragment("room/places.html", places=lobby.places_of(scene))
        regions = {"invitation": lobby.invitation(scene.room), "board": lobby.board_summary(scene), "places": places}
        return Screen("tv/layouts/tv_lobby.html", regions)
    return None


def live(stage: Stage) -> Screen:
    public = stage.public
    lines = stage.script(public)  # By day the `news` region already shows all but the last line.
    regions = {name: stage.shared[name] for name in ("top", "news", "flash")} | {
        "seats": ring(stage.tiles),
        "floor": _speaker(public, stage.names),
        "script": fragment("room/script.html", lines=lines if public.dark else lines[-1:]),
        "vote": _vote(public, stage.today, stage.last_tally) if stage.last_tally else SafeString(),
    }
    return Screen("tv/layouts/tv.html", regions)


def _speaker(public: Public, names: Mapping[int, str]) -> SafeString:
    if public.speaker is None:
        return SafeString()
    upcoming = public.next_speaker and narration.seat_name(public.next_speaker)
    return fragment("tv/speaker.html", number=public.speaker, name=names[public.speaker], upcoming=upcoming)


def _vote(public: Public, today: Sequence[Event], tally: SafeString) -> SafeString:
    """The latest vote's title and tally. `today` holds the day's public events, newest first."""
    place, event = next((place, event) for place, event in enumerate(today) if event.is_a(kinds.TALLY))
    has_moved_on = public.speaker and not public.step.is_pause
    has_moved_on = has_moved_on or any(later.is_a(kinds.DAWN, kinds.LAST_WORDS) for later in today[:place])
    is_fresh = event in public.news or not has_moved_on
    title = votes.title(event, today[place + 1 :])
    lines = [(row.target, row.voters) for row in votes.rows(event) if row.target]
    return fragment(
        "tv/vote.html",
        title=title if is_fresh else gettext("Earlier: {vote}").format(vote=title),
        tally=tally,
        lines=json.dumps(lines) if is_fresh else "",
    )
