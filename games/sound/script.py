"""What the voice says in a step or at the end of a game, and how long that takes. All of it is public."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils import translation

from games.engine import events as kinds
from games.engine import verbs
from games.engine.events import KINDS, Event
from games.engine.flow import eyes
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.words import Line
from games.models import Match
from games.sound import appointment, clips, lines
from games.state import action_log, last_undo
from games.state.loaded_room import Scene
from games.wording import narration

BEAT_MS = 2000  # The silence in which eyes close before the next are opened.
DELIVERY_SECONDS = 0.6  # For the lines to reach the page, and their clips to be fetched.
LONGEST_BACKLOG = 45  # A page drops lines that have waited this many seconds since their step ended.
MS_A_BYTE = 75  # A line with no clip goes to the device's own voice, at about this pace in either language.


class Utterance(NamedTuple):
    line: Line
    cues: tuple[clips.Cue, ...]
    ms: int
    rest_ms: int  # The silence after it.
    is_dark: bool  # It belongs to the night, even if the step is the day's first.


def additions(scene: Scene, public: Public) -> list[Line]:
    """What is said after the engine's lines, because of how this room is run."""
    said = list(public.unattended) if scene.room.judge_plays else []
    if not public.sealed:
        return said
    if scene.room.runs_itself and not any(seat.lacks_phone for seat in scene.seated.values()):
        return [*said, lines.PICK_UP_PHONES]
    return [*said, lines.HANDS_UP if public.step is StepName.RUN else lines.VOTE]


def utterance(line: Line, *, rest_ms: int = 0, is_dark: bool = False) -> Utterance:
    cues = clips.cues(line)
    ms = sum(cue.clip.ms + cue.pause_ms for cue in cues) or MS_A_BYTE * len(narration.sentence(line).encode())
    return Utterance(line, cues, ms, rest_ms, is_dark)


def of_step(scene: Scene) -> list[Utterance]:
    public = scene.game.public
    script = last_undo.script(scene.match, public)
    beat = eyes.place_of_beat(script) or 0
    return [
        utterance(line, rest_ms=BEAT_MS if number == beat else 0, is_dark=public.dark or number <= beat)
        for number, line in enumerate([*script, *additions(scene, public)], 1)
    ]


def of_ending(match: Match) -> list[Utterance]:
    """The news that ended the game, which was held back until the ending was confirmed, and then the winner."""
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
    voice, match = appointment.of(scene.room), scene.match
    if voice is None or not voice.language:
        return 0
    with translation.override(voice.language), narration.on_board(scene.room.preset):
        seconds = sum(said.ms + said.rest_ms for said in of_step(scene)) / 1000
    # The last step's lines are finished first, unless an undo has taken them back.
    backlog = min(match.voice_until - now, LONGEST_BACKLOG) if match.clock_moment else 0
    return now + max(backlog, DELIVERY_SECONDS) + seconds
