"""With a beginner at the table, the first night, the first day and the election wait for everybody's answer.

Such a step keeps a deadline, which no screen counts down to. It still ends a step in which nobody is awaited.
"""

from games.engine.flow.steps import Pace
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.models import Match
from games.room.loaded_room import Scene

ELECTION = (StepName.RUN, StepName.CAMPAIGN, StepName.CAMPAIGN_TIE, StepName.ELECT)  # A self-destruct can put it off.
LONG_WAIT = 30  # This many seconds after the deadline, the screens say what to do if somebody has gone.


def is_owed(scene: Scene) -> bool:
    """Whether the live game's step should wait. It depends on nothing secret."""
    beginners = [seat.number for seat in scene.seats if seat.is_new and seat.number]
    if not (beginners and scene.room.runs_itself):
        return False
    public = scene.game.public
    # Going out is new to him whenever it comes, and its pause is the shortest question of the game.
    is_his_exit = public.step.is_pause and public.speaker in beginners
    return (public.round <= 1 or public.step in ELECTION or is_his_exit) and _may_ask(public) and not scene.is_solo


def _may_ask(public: Public) -> bool:
    if public.timer in (None, "wake"):
        return False
    return public.pace is not Pace.FIXED or public.dark or public.step.is_pause


def follow_beginners(scene: Scene, _stamp_before: str | None) -> None:
    """Saying "I am new" counts at once. Taking it back counts from the next step, so that none closes unannounced."""
    if scene.is_live and not scene.match.waits_for_people and is_owed(scene):
        scene.match.update(waits_for_people=True)


def long_wait_at(match: Match) -> float | None:
    return match.deadline + LONG_WAIT if match.waits_for_people and match.deadline else None
