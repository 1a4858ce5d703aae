"""The server's clock for a match: the deadline that everyone sees, and the moment when the server must act."""

from games.actions import step_lengths
from games.engine.flow.steps import Pace
from games.engine.words import RefusedError, _
from games.state.loaded_room import Scene

FIELDS = ("clock_moment", "step_started", "deadline", "paused", "time_left", "due")
EXTENSION = 30
GATE_SECONDS = 3  # With no judge to tap Next, a step that waits for her lasts long enough to say its line.
BOT_SECONDS = 1.5


def wind(scene: Scene, now: float) -> None:
    """Sets when the server must next act. If the step has changed, its clock starts afresh."""
    match, public = scene.match, scene.game.public
    if match.clock_moment != public.moment:
        needed = public.pace is Pace.FIXED and scene.room.judge_plays
        length = step_lengths.seconds(scene.room, public.timer, needed=needed) if public.timer else 0
        match.clock_moment, match.step_started = public.moment, now
        _set_time_left(scene, length or None, now)
    moments = (step_ends(scene), now + BOT_SECONDS if waiting_bots(scene) else None)
    match.due = None if match.paused else min((moment for moment in moments if moment is not None), default=None)


def _set_time_left(scene: Scene, left: float | None, now: float) -> None:
    match = scene.match
    match.time_left = left if match.paused else None
    match.deadline = None if match.paused or left is None else now + left


def _time_left(scene: Scene, now: float) -> float | None:
    match = scene.match
    return match.time_left if match.deadline is None else max(0, match.deadline - now)


def step_ends(scene: Scene) -> float | None:
    """When the step closes by itself, if it does."""
    room, match, game = scene.room, scene.match, scene.game
    pace = game.public.pace
    if pace is Pace.MINIMUM and game.idle:
        return match.step_started + step_lengths.seconds(room, "night_minimum")
    if pace is Pace.GATE:
        return match.step_started + GATE_SECONDS if room.judge_plays and game.idle else None
    return match.deadline if room.runs_itself else None


def waiting_bots(scene: Scene) -> list[int]:
    bots = (seat.number for seat in scene.seats if seat.is_bot and seat.number)
    return [seat for seat in bots if any(not prompt.interrupt for prompt in scene.game.prompts(seat))]


def set_paused(scene: Scene, paused: bool, now: float) -> None:
    left = _time_left(scene, now)
    scene.match.paused = paused
    _set_time_left(scene, left, now)


def extend(scene: Scene, now: float) -> None:
    left = _time_left(scene, now)
    if left is None:
        raise RefusedError(_("This step has no clock."))
    _set_time_left(scene, left + EXTENSION, now)
