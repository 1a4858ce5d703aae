"""Adjusts the judge's script after an undo so that the right players' eyes are open, until the step changes."""

from games.engine.flow.eyes import ALL_CLOSE, ALL_OPEN, CLOSE_EYES, OPEN_EYES
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.words import Line, say
from games.models import Match


def _awake(match: Match, public: Public) -> str | None:
    """The name of the role or group being called in an eyes-closed night step. None in any other step."""
    return public.title.text if public.step == StepName.NIGHT and match.closes_eyes else None


def remember(match: Match, before: Public | None, after: Public) -> None:
    """Stores the undo in `Match.last_undo`. `before` is the public view before it, or None if the game had finished."""
    is_same_step = before is not None and before.moment == after.moment
    if is_same_step and led_to_this_step(match, after):
        return  # An earlier undo led back to this step, and its lines may not have been said yet.
    match.last_undo = {
        "moment": after.moment,
        "awake": before and _awake(match, before),
        "is_same_step": is_same_step,
    }


def led_to_this_step(match: Match, public: Public) -> bool:
    return match.last_undo is not None and match.last_undo["moment"] == public.moment


def script(match: Match, public: Public) -> tuple[Line, ...]:
    """The step's script. After an undo, its opening lines close and open eyes starting from who was awake before it."""
    if match.last_undo is None or not led_to_this_step(match, public):
        return public.script
    was_awake, awake = match.last_undo["awake"], _awake(match, public)
    if awake is None:
        own = tuple(line for line in public.script if line.text not in (CLOSE_EYES, ALL_OPEN))
        return (Line(ALL_OPEN), *own) if was_awake else public.script
    if match.last_undo["is_same_step"]:
        return public.script[-1:]
    closing = say(CLOSE_EYES, who=was_awake) if was_awake else Line(ALL_CLOSE)
    # A role's second step has no "open your eyes" line in its script, so the generic one is used.
    calls = [line for line in public.script if dict(line.args).get("who") == awake and line.text != CLOSE_EYES]
    return (closing, *(calls or [say(OPEN_EYES, who=awake)]), *public.script[-1:])
