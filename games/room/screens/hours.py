"""Which sky stands over a step, and what is on the hill. The names are those of `sky.css`."""

from typing import NamedTuple

from games.engine import events
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.verbs import VOTE

ELECTION = (StepName.RUN, StepName.LAST_CALL, StepName.ELECT, StepName.BADGE, StepName.ORDER)


class Sky(NamedTuple):
    hour: str
    prop: str = ""


def sky(public: Public) -> Sky:
    """A step that is about one seat has no prop, so that his house can stand on the hill."""
    if public.step is StepName.DEAL:
        return Sky("night", "cards")
    if public.dark:
        return Sky("night", "village")
    if public.sealed and public.step is not StepName.RUN:
        return Sky("dusk", "urn")
    prop = "" if public.speaker else "badge" if public.step in ELECTION else "village"
    latest = next((one for one in reversed(public.log) if one.is_a(*_CHANGES_OF_LIGHT)), None)
    if latest and latest.is_a(events.TALLY) and latest.data["verb"] == VOTE.key:
        return Sky("dusk", prop)
    is_early = latest and latest.is_a(events.DAYBREAK, events.DAWN) and not public.step.is_campaign
    return Sky("dawn" if is_early else "day", prop)


_CHANGES_OF_LIGHT = (events.DAYBREAK, events.DAWN, events.DEBATE, events.TALLY)
