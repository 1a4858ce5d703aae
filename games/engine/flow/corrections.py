"""The judge's corrections. Each changes the table; the step that was open then asks again."""

from .. import events, verbs
from ..causes import REMOVED
from ..prompts import JUDGE, Command, Prompt
from ..step_names import StepName
from ..table import Table
from ..words import Line
from . import victory
from .deaths import leave_by_day, pass_badge
from .speeches import speech
from .steps import Step
from .victory import Verdict


def available(table: Table, step: Step) -> list[Prompt]:
    everyone = tuple(player.seat for player in table.players)
    settled = [command.target for command in table.deferred]
    living = table.living_but(*settled)
    dead = tuple(seat for seat in everyone if not table[seat].alive and seat not in settled)
    asks = [
        (verbs.PUT_OUT, living, 1, ()),
        (verbs.BRING_BACK, dead, 1, ()),
        (verbs.SET_BADGE, table.electorate, 0, ()),
        (verbs.GIVE_FLOOR, () if step.name in (StepName.VERDICT, StepName.FLOOR) else everyone, 1, ()),
        (verbs.END, (), 0, (*victory.possible_winners(table), victory.ABANDONED)),
        *([(verbs.RESTART_VOTE, (), 0, ())] if step.sealed else []),
    ]
    return [
        Prompt(
            JUDGE, verb, Line(verb.label), seats, fewest, min(1, len(seats)), options, may_pass=False, interrupt=True
        )
        for verb, seats, fewest, options in asks
        if len(seats) >= fewest
    ]


async def correct(table: Table, command: Command, step: Step) -> None:
    if command.verb == verbs.GIVE_FLOOR.key:
        await _extra_speech(table, command.target, step)
    elif command.verb == verbs.RESTART_VOTE.key:
        step.answers.clear()
    elif command.verb == verbs.SET_BADGE.key:
        table.election, table.sheriff = None, command.target if command.to else None
        table.announce(events.BADGE_PASSED, seat=table.sheriff)
    elif command.verb == verbs.END.key:
        victory.finish(table, Verdict(command.option or victory.ABANDONED, "ruling"))
    elif table.dark:
        table.deferred.append(command)
        table.announce(events.DEFERRED)
    else:
        await change_life(table, command)


async def _extra_speech(table: Table, seat: int, step: Step) -> None:
    """A speech in the middle of `step`. It can be interrupted as that step can, and ends if that step is `moot`."""
    floor = speech(table, StepName.FLOOR, seat, "speech", step.window)
    speaker_changed = floor.moot
    floor.moot = lambda: speaker_changed() or step.moot()
    if then := await floor:
        step.then, step.closed = then, True


async def change_life(table: Table, command: Command) -> None:
    seat = command.target
    if command.verb == verbs.BRING_BACK.key:
        table.set_alive(seat, True)
        table[seat].causes = set()
        table.announce(events.RETURNED, seat=seat)
        await victory.check(table)  # A loner who is brought back may have won by being alive.
    elif table[seat].alive:
        table.doom(seat, REMOVED)
        left = leave_by_day(table)
        await victory.check(table)
        if table.sheriff in left:
            await pass_badge(table)
