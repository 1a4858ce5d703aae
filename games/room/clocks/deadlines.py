"""A match's timers: the public `Match.deadline`, and the secret `Match.due` at which the server must next act."""

import math
from collections.abc import Callable

from games.engine.flow import eyes
from games.engine.flow.steps import Pace
from games.engine.prompts import JUDGE
from games.engine.step_names import StepName
from games.engine.verbs import PASS_DECOYS
from games.engine.words import RefusedError, _
from games.room.clocks import calling, drawn_lengths, lost_time, patience, step_lengths
from games.room.loaded_room import Scene

FIELDS = (
    "clock_moment",
    "step_started",
    "deadline",
    "paused",
    "time_left",
    "due",
    "left_at_answer",
    "time_back",
    "voice_until",
    "recall",
    "waits_for_people",
)
EXTENSION = 30
GATE_SECONDS = 3  # With no judge to tap Next, a `Pace.GATE` step lasts this long, enough to say its line.
BEAT_SECONDS = 3  # The pause after "close your eyes", before the next role is called.
SECONDS_TO_READ = 4  # A night step goes on this long after its answer, so that the result can be read.
SECONDS_AFTER_PACK = 1

# Hooks that take the scene and the current time, and return a timestamp.
TURNS_AT: list[Callable[[Scene, float], float | None]] = []  # When a feature needs `play.WHEN_DUE` to run.
SPEECH_ENDS_AT: list[Callable[[Scene, float], float]] = []  # When a new step's lines will have been said.


def wind(scene: Scene, now: float) -> None:
    """Recomputes `Match.due`, first restarting the clock if the step has changed."""
    match = scene.match
    if match.clock_moment != scene.game.public.moment:
        _start_step(scene, now)
    match.waits_for_people = match.waits_for_people or patience.is_owed(scene)
    if _is_timed_call(scene) and match.left_at_answer is None and _has_been_answered(scene):
        match.left_at_answer = _time_left(scene, now)
    if scene.game.public.pace is Pace.MINIMUM and match.left_at_answer is None and scene.game.idle:
        _leave_time_to_read(scene, now)
    moments = (step_ends(scene), *(turn_at(scene, now) for turn_at in TURNS_AT))
    match.due = None if match.paused else min((moment for moment in moments if moment is not None), default=None)


def _start_step(scene: Scene, now: float) -> None:
    match, public = scene.match, scene.game.public
    if not calling.is_called_again(scene):
        match.time_back = ""
    match.voice_until = max((ends_at(scene, now) for ends_at in SPEECH_ENDS_AT), default=0)
    match.clock_moment, match.step_started = public.moment, max(now + _lead_in(scene), match.voice_until)
    match.left_at_answer, match.waits_for_people = None, False
    _set_time_left(scene, _length(scene) or None, match.step_started)


def _leave_time_to_read(scene: Scene, now: float) -> None:
    """Keeps an eyes-open night step open briefly after its last answer, real or decoy, unless its minimum is 0."""
    match = scene.match
    match.left_at_answer = _time_left(scene, now) or 0
    is_judges_wish = any(command.verb == PASS_DECOYS.key for command in scene.game.commands[-1:])
    if (minimum := drawn_lengths.minimum(scene)) and not is_judges_wish:
        match.step_started = max(match.step_started, now + SECONDS_TO_READ - minimum)


def _lead_in(scene: Scene) -> float:
    """The seconds that pass before the step's clock starts."""
    return BEAT_SECONDS if eyes.place_of_beat(scene.game.public.script) else 0


def _length(scene: Scene) -> int:
    public = scene.game.public
    if scene.is_solo:
        return 0
    needed = public.pace is Pace.FIXED and scene.room.judge_plays
    return step_lengths.seconds(scene.room, public.timer, needed=needed) if public.timer else 0


def _set_time_left(scene: Scene, left: float | None, now: float) -> None:
    match = scene.match
    match.time_left = left if match.paused else None
    match.deadline = None if match.paused or left is None else max(now, match.voice_until) + left


def _time_left(scene: Scene, now: float) -> float | None:
    match = scene.match
    if match.deadline is None:
        return match.time_left
    return max(_least_left(scene), match.deadline - max(now, match.voice_until))


def _least_left(scene: Scene) -> float:
    """A step that waits for people runs past its deadline, so the time that it has left can be negative."""
    return -math.inf if scene.match.waits_for_people else 0


def is_over(scene: Scene, now: float) -> bool:
    """Whether the server should close the step now."""
    if scene.room.judge_plays and scene.game.public.step is StepName.VERDICT:
        return True  # There is no judge to confirm an ending, and a host must get no chance to abandon it.
    ends = step_ends(scene)
    return not scene.match.paused and ends is not None and ends <= now and lost_time.is_table_heard(scene.match, now)


def step_ends(scene: Scene) -> float | None:
    """When the step closes by itself, if it does."""
    room, match, game = scene.room, scene.match, scene.game
    pace = game.public.pace
    if (match.waits_for_people and not game.idle) or calling.lacks_voice(scene):
        return None
    if pace is Pace.MINIMUM and game.idle:
        return match.step_started + drawn_lengths.minimum(scene)
    if pace is Pace.GATE or (scene.is_solo and game.public.step is not StepName.DISCUSSION):
        return match.step_started + GATE_SECONDS if room.judge_plays and game.idle else None
    if match.deadline is not None and _is_timed_call(scene) and game.idle:
        spare = _time_to_spare(scene)
        return match.deadline - (spare if room.judge_plays else min(0, spare))
    return match.deadline if room.runs_itself else None


def _is_timed_call(scene: Scene) -> bool:
    """Whether this is a role's call whose length the server must disguise. With a judge, only its overrun needs it."""
    public = scene.game.public
    return (scene.room.judge_plays or scene.match.waits_for_people) and public.dark and public.pace is Pace.FIXED


def _has_been_answered(scene: Scene) -> bool:
    secrets = scene.game.view_for(JUDGE).secrets if scene.game.idle else None
    return bool(secrets and secrets.answers)


def _time_to_spare(scene: Scene) -> float:
    """Seconds by which a night call ends before its deadline. As an offset, it survives pauses and extensions."""
    clock, left_at_answer = _length(scene), scene.match.left_at_answer
    drawn = clock - drawn_lengths.call(scene, clock)
    if left_at_answer is None:
        return drawn
    if scene.game.public.timer == "pack":
        spare = min(clock - drawn_lengths.SHORTEST_PACK_CALL, left_at_answer - SECONDS_AFTER_PACK)
    else:
        spare = min(drawn, left_at_answer - SECONDS_TO_READ)
    return max(_least_left(scene), spare)


def set_paused(scene: Scene, paused: bool, now: float) -> None:
    left = _time_left(scene, now)
    scene.match.paused = paused
    _set_time_left(scene, left, now)


def extend(scene: Scene, now: float) -> None:
    left = _time_left(scene, now)
    if left is None:
        raise RefusedError(_("This step has no clock."))
    _set_time_left(scene, left + EXTENSION, now)
