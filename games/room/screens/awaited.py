"""With no judge to say so, the screens say for whom a game waits. Everything here is public."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine.step_names import StepName
from games.room.screens.stage import Stage

MOST_NAMED = 3


class Wait(NamedTuple):
    headline: str  # Blank if the step's own headline stays.
    line: str


def of(stage: Stage) -> Wait | None:
    public = stage.public
    if not stage.room.judge_plays:
        return None
    if stage.match.paused:
        host = stage.scene.seat_of(stage.room.judge)
        line = gettext("Waiting for {name} to resume").format(name=host.name if host else gettext("Host"))
        return Wait(gettext("Paused"), line)
    if public.step is StepName.DEAL:
        return _readiness(stage)
    if public.dark and not stage.match.closes_eyes:
        return Wait("", gettext("Waiting until all have answered"))
    return None


def _readiness(stage: Stage) -> Wait | None:
    unready = stage.unready
    if len(unready) == len(stage.seats):
        return None  # Nobody is holding up anybody yet.
    if not unready:
        return Wait(gettext("All are ready"), gettext("Here we go"))
    if len(unready) > MOST_NAMED:
        return Wait("", gettext("{n} are not ready").format(n=len(unready)))
    names = narration.listing(stage.names[number] for number in unready)
    return Wait("", gettext("Waiting for {names}").format(names=names))
