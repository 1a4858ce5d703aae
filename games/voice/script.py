"""What the voice says in a step or at the end of a game, and how long that takes. All of it is public."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils import translation

from games.common import narration
from games.engine import events as kinds
from games.engine import verbs
from games.engine.events import KINDS, Event
from games.engine.flow import eyes
from games.engine.step_names import StepName
from games.engine.words import Line, _
from games.models import Match
from games.room import action_log, last_undo
from games.room.clocks import calling, lost_time
from games.room.extra_lines import after_script
from games.room.loaded_room import Scene
from games.voice import clips, speaking_device

SILENCE_MS = 2000  # After "close your eyes". A table with no voice waits `deadlines.BEAT_SECONDS` instead.
DELIVERY_SECONDS = 0.6  # For the lines to reach the page, and their clips to be fetched.
LONGEST_BACKLOG_SECONDS = 45  # A page drops lines that have waited this many seconds since their step ended.
MS_PER_BYTE = 75  # Estimated pace of text-to-speech per UTF-8 byte, in either language, for a line with no clip.
GREETING = Line(_("This device will speak for the judge."))


class Utterance(NamedTuple):
    line: Line
    cues: tuple[clips.Cue, ...]
    ms: int
    rest_ms: int  # The silence after it.
    is_dark: bool  # The line belongs to the night, even if it is said in the day's first step.


def utterance(line: Line, *, rest_ms: int = 0, is_dark: bool = False) -> Utterance:
    cues = clips.cues(line)
    ms = sum(cue.clip.ms + cue.pause_ms for cue in cues) or MS_PER_BYTE * len(narration.sentence(line).encode())
    return Utterance(line, cues, ms, rest_ms, is_dark)


def of_step(scene: Scene) -> list[Utterance]:
    public = scene.game.public
    script = _script(scene)
    beat = eyes.place_of_beat(script) or 0
    return [
        utterance(line, rest_ms=SILENCE_MS if number == beat else 0, is_dark=public.dark or number <= beat)
        for number, line in enumerate([*script, *after_script(scene, public), *_time_back(scene)], 1)
    ]


def _script(scene: Scene) -> Sequence[Line]:
    public = scene.game.public
    script = last_undo.script(scene.match, public)
    if public.step is StepName.DEAL and calling.lacks_voice(scene):
        return (GREETING, *script)
    if public.dark and calling.is_called_again(scene):
        return (Line(eyes.ALL_CLOSE), *eyes.call(script, public.title.text))
    return script


def _time_back(scene: Scene) -> list[Line]:
    """A step that is called again explains itself."""
    cause = scene.match.time_back
    return [Line(lost_time.EXPLANATIONS[cause])] if cause and not calling.is_called_again(scene) else []


def reminder(scene: Scene) -> list[Utterance]:
    """The call once more, for a role that has let its clock run out with a beginner at the table."""
    public = scene.game.public
    return [utterance(line, is_dark=True) for line in eyes.call(public.script, public.title.text)]


def of_ending(match: Match) -> list[Utterance]:
    """The public events that ended the game, withheld until the ending was confirmed, and then the winner."""
    *earlier, last = action_log.standing(match)
    is_confirmation = last.command is not None and last.command["verb"] == verbs.NEXT.key and len(last.events) == 1
    unsaid = [
        Event.load(event) for entry in [*(earlier[-1:] if is_confirmation else ()), last] for event in entry.events
    ]
    said = _aloud(event for event in unsaid if not event.is_a(kinds.NIGHTFALL, kinds.DAYBREAK))
    if match.closes_eyes and _began_in_the_dark(unsaid):
        said.insert(0, Line(eyes.ALL_OPEN))
    return list(map(utterance, said))


def _aloud(events: Iterable[Event]) -> list[Line]:
    return [line for event in events if event.audience is None and KINDS[event.kind].aloud and (line := event.line)]


def _began_in_the_dark(events: Sequence[Event]) -> bool:
    return any(event.night or event.is_a(kinds.DAYBREAK) for event in events)


def ends_at(scene: Scene, now: float) -> float:
    """When the room's voice will have said the lines of a step that begins now, or 0 if no device speaks."""
    voice, match = speaking_device.of(scene.room), scene.match
    if voice is None or not voice.language:
        return 0
    with translation.override(voice.language), narration.on_board(scene.room.preset):
        seconds = sum(said.ms + said.rest_ms for said in of_step(scene)) / 1000
    # The previous step's lines finish first, unless an undo has cancelled them (it resets `clock_moment` to 0).
    backlog = min(match.voice_until - now, LONGEST_BACKLOG_SECONDS) if match.clock_moment else 0
    return now + max(backlog, DELIVERY_SECONDS) + seconds
