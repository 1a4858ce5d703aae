"""The TV's screens: the lobby, a live game and its result. Each is the ring of seats round a headline."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import votes
from games.common.names import shown_name
from games.engine import events as kinds
from games.engine.words import Line, _
from games.room import action_log
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens import awaited, lobby
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.room.screens.result import Outcome, sky_of_ending
from games.room.screens.stage import Stage
from games.room.screens.tiles import circle
from games.tv import headlines, tallies

MOST_LARGE_SEATS = 12


def screen(painter: Painter, viewer: Viewer) -> Screen | None:
    if not viewer.is_tv:
        return None
    if painter.is_playing:
        return live(painter.stage)
    if painter.scene.room.in_lobby:
        return _lobby(painter.scene)
    return None if painter.scene.is_live else _result(painter.scene, painter.once(Outcome))


def _size(seats: int) -> tuple[str, ...]:
    return ("is_crowded",) if seats > MOST_LARGE_SEATS else ()


def _awaiting_host(scene: Scene, text: str) -> SafeString:
    host = scene.seat_of(scene.room.judge)
    return format_html('<p class="tv-note">{}</p>', gettext(text).format(name=host.name)) if host else SafeString()


def _lobby(scene: Scene) -> Screen:
    houses = {number: seat.house for number, seat in scene.seated.items()}
    places = (
        fragment("tv/place.html", place=place, house=houses.get(place.number or 0, 0))
        for place in lobby.places_of(scene)
    )
    regions = {
        "invitation": lobby.invitation(scene.room),
        "board": lobby.board_summary(scene),
        "places": circle(places),
        "awaited": _awaiting_host(scene, _("Waiting for {name} to deal")),
    }
    return Screen("tv/layouts/tv_lobby.html", regions, _size(scene.room.size))


def live(stage: Stage) -> Screen:
    public, today = stage.public, stage.today
    headline, vote, is_fresh = headlines.of_step(public, stage.names), SafeString(), False
    if stage.last_tally:
        place, tally = next((place, event) for place, event in enumerate(today) if event.is_a(kinds.TALLY))
        has_moved_on = public.speaker and not public.step.is_pause
        has_moved_on = has_moved_on or any(later.is_a(kinds.DAWN, kinds.LAST_WORDS) for later in today[:place])
        is_fresh = tally in public.news or not has_moved_on
        title = votes.title(tally, today[place + 1 :])
        title = title if is_fresh else gettext("Earlier: {vote}").format(vote=title)
        people = {number: (name, stage.houses[number]) for number, name in stage.names.items()}
        vote = tallies.panel(tally, title, people, with_lines=is_fresh)
        if is_fresh:
            headline = headlines.of_vote(public, stage.names, tally, today[:place])
    if (wait := awaited.of(stage)) and (wait.headline or not public.dark):  # At night the script says it.
        headline = (headlines.Headline(wait.headline) if wait.headline else headline)._replace(note=wait.line)
    regions = {
        "top": stage.top(public._replace(title=Line(_("The ballots"))) if is_fresh else public),
        "headline": _headline(stage, headline, is_vote=is_fresh),
        "news": stage.news,
        "seats": circle(stage.tiles),
        "script": _script(stage),
        "vote": vote,
    }
    return Screen("tv/layouts/tv.html", regions, _size(len(public.seats)))


def _script(stage: Stage) -> SafeString:
    """By day the news has all but the last line, and the headline has that too if it only calls a speaker."""
    public = stage.public
    if public.speaker and not public.step.is_pause:
        return SafeString()
    lines = stage.script(public)
    return fragment("room/script.html", lines=lines if public.dark else lines[-1:])


def _headline(stage: Stage, headline: headlines.Headline, *, is_vote: bool) -> SafeString:
    seat = headline.seat
    return fragment(
        "tv/headline.html",
        headline=headline,
        is_vote=is_vote,
        house=seat and stage.houses[seat],
        is_out=seat and not stage.public.seats[seat - 1].alive,
    )


def _result(scene: Scene, outcome: Outcome) -> Screen:
    vote = SafeString()
    people = {entry.number: (shown_name(entry.name), entry.house) for entry in outcome.lineup}
    if outcome.tally:
        tally = next(event for event in reversed(action_log.events_of(outcome.match)) if event.is_a(kinds.TALLY))
        vote = tallies.panel(tally, gettext("The last vote"), people)
    verdict = fragment(
        "tv/verdict.html",
        sky=sky_of_ending(outcome.match),
        winner=outcome.winner.rstrip(".。"),
        why=outcome.why,
        closing=outcome.closing,
    )
    regions = {"verdict": verdict, "revealed": outcome.ring, "vote": vote}
    regions["awaited"] = _awaiting_host(scene, _("Waiting for {name} to start the next game"))
    regions["invitation"] = lobby.invitation(outcome.room)
    return Screen("tv/layouts/tv_result.html", regions, _size(len(people)))
