"""The judge's corrections, and leaving the table. Each changes the table; the step that was open then asks again."""

from .. import events, verbs
from ..causes import GONE, REMOVED
from ..flow_versions import THIRD_FLOW
from ..prompts import JUDGE, Command, Prompt
from ..step_names import StepName
from ..table import Table
from ..verbs import Verb
from ..words import Line, _
from . import victory
from .deaths import leave_by_day, pass_badge
from .speeches import speech
from .steps import Step
from .victory import Verdict

DEPARTURES = (verbs.LEAVE.key, verbs.DISMISS.key)


def available(table: Table, step: Step, flow: int) -> list[Prompt]:
    """The corrections that this edition of the flow accepts. Each edition accepts no more than the one before it."""
    everyone = tuple(player.seat for player in table.players)
    settled = [command.target for command in table.deferred]
    dead = tuple(seat for seat in everyone if not table[seat].alive and seat not in settled)
    asks = [
        _ask(verbs.PUT_OUT, table.living_but(*settled)),
        _ask(verbs.BRING_BACK, dead),
        _ask_badge(table) if flow >= THIRD_FLOW else _ask(verbs.SET_BADGE, table.electorate, fewest=0),
        _ask(verbs.GIVE_FLOOR, () if step.name in (StepName.VERDICT, StepName.FLOOR) else _present(table)),
        _ask(verbs.END, fewest=0)._replace(options=(*victory.possible_winners(table), victory.ABANDONED)),
        *([_ask(verbs.RESTART_VOTE, fewest=0)] if step.sealed else []),
    ]
    possible = [prompt for prompt in asks if len(prompt.candidates) >= prompt.fewest]
    return [prompt for prompt in possible if flow < THIRD_FLOW or _applies(table, step, prompt.verb)]


def departures(table: Table, step: Step, flow: int) -> list[Prompt]:
    """Anybody may leave, dead or alive, but not while an ending waits: his going must not change who has won."""
    if flow < THIRD_FLOW or step.name is StepName.VERDICT or not (present := _present(table)):
        return []
    return [_ask(verbs.LEAVE, present), _ask(verbs.DISMISS, present)]


def _present(table: Table) -> tuple[int, ...]:
    return tuple(player.seat for player in table.players if not player.gone)


def _ask(verb: Verb, seats: tuple[int, ...] = (), fewest: int = 1) -> Prompt:
    return Prompt(JUDGE, verb, Line(verb.label), seats, fewest, min(1, len(seats)), may_pass=False, interrupt=True)


def _ask_badge(table: Table) -> Prompt:
    """Naming nobody takes the badge out of the game, so it is an answer only while the badge is held or contested."""
    others = tuple(seat for seat in table.electorate if seat != table.sheriff)
    if table.sheriff is not None:
        return _ask(verbs.SET_BADGE, others, fewest=0)
    return _ask(verbs.SET_BADGE, others, fewest=0 if table.election else 1)._replace(ask=Line(_("Appoint a sheriff")))


def _applies(table: Table, step: Step, verb: Verb) -> bool:
    is_ending = step.name is StepName.VERDICT
    if verb is verbs.SET_BADGE:
        return bool(table.rules["sheriff"]) and not is_ending
    if verb is verbs.GIVE_FLOOR:
        return not table.dark and step.name is not StepName.DEAL
    # These two wait for daybreak, which a game that ends in the dark never reaches.
    return not (verb in (verbs.PUT_OUT, verbs.BRING_BACK) and is_ending and table.dark)


async def correct(table: Table, command: Command, step: Step) -> None:
    if command.verb in (*DEPARTURES, verbs.BRING_BACK.key):
        table[command.target].gone = command.verb in DEPARTURES
    if command.verb == verbs.GIVE_FLOOR.key:
        await _extra_speech(table, command.target, step)
    elif command.verb == verbs.RESTART_VOTE.key:
        step.answers.clear()
    elif command.verb == verbs.SET_BADGE.key:
        table.election, table.sheriff = None, command.target if command.to else None
        # With no seat, `BADGE_PASSED` says that the sheriff tore the badge up, and `ELECTED` that there is no sheriff.
        is_removed = table.sheriff is None and table.flow >= THIRD_FLOW
        table.announce(events.ELECTED if is_removed else events.BADGE_PASSED, seat=table.sheriff)
    elif command.verb == verbs.END.key:
        victory.finish(table, Verdict(command.option or victory.ABANDONED, victory.RULING))
    elif table.dark:
        table.deferred.append(command)
        if command.verb not in DEPARTURES:
            table.announce(events.DEFERRED)
    else:
        await _change_life(table, command)


async def _extra_speech(table: Table, seat: int, step: Step) -> None:
    """A speech in the middle of `step`. It can be interrupted as that step can, and ends if that step is `moot`."""
    floor = speech(table, StepName.FLOOR, seat, "speech", step.window)
    speaker_changed = floor.moot
    floor.moot = lambda: speaker_changed() or step.moot()
    if then := await floor:
        step.then, step.closed = then, True


async def carry_out_deferred(table: Table) -> None:
    """At daybreak, does what the judge ruled in the night. The table may not have heard it then, so it is told now."""
    table.left_at_daybreak = []
    while table.deferred:
        command = table.deferred.pop(0)
        if table.flow >= THIRD_FLOW and command.verb not in DEPARTURES:
            table.announce(events.CARRIED_OUT, verb=command.verb, to=list(command.to))
        table.left_at_daybreak += await _change_life(table, command)


async def _change_life(table: Table, command: Command) -> list[int]:
    """Returns who left."""
    seat, left = command.target, []
    if command.verb == verbs.BRING_BACK.key:
        table.set_alive(seat, True)
        table[seat].causes = set()
        table.announce(events.RETURNED, seat=seat)
        await victory.check(table)  # A loner who is brought back may have won by being alive.
    elif table[seat].alive:
        table.doom(seat, GONE if command.verb in DEPARTURES else REMOVED)
        left = leave_by_day(table)
        await victory.check(table)
        if table.sheriff in left:
            await pass_badge(table)
    return left
