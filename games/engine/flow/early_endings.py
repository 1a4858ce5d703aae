"""交牌 and 拍刀: the wolves end the game themselves. A judge enters either. With no judge, every phone is polled."""

from collections.abc import Iterator

from .. import events
from ..prompts import JUDGE, Command, Offer, Prompt
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import ASK_WOLVES, CONCEDE, CONSENT, DECLARE
from ..words import Line, _
from . import victory
from .steps import Pace, Step
from .victory import CONCESSION, DECLARATION, GOOD, WOLVES, Verdict

VERBS = (CONCEDE.key, DECLARE.key, ASK_WOLVES.key)
# Steps that settle nothing on which a victory depends, and after which night may fall.
CLOSING_STEPS = (StepName.LAST_WORDS, StepName.BADGE, StepName.COUNT)


def available(table: Table, step: Step) -> Iterator[Prompt]:
    """The poll, which is offered on public facts alone, and then each wolf's two endings."""
    if table.dark or not table.night.announced:
        return
    has_debated = any(event.round == table.round and event.is_a(events.DEBATE, events.BLAST) for event in table.public)
    if _is_open(step) or (step.name in CLOSING_STEPS and has_debated and not table.owes_poll):
        yield Prompt(JUDGE, ASK_WOLVES, Line(ASK_WOLVES.label), may_pass=False)
    for wolf in _entitled(table) if _is_open(step) else ():
        yield Prompt(wolf, CONCEDE, Line(CONCEDE.ask), may_pass=False)
        if others := table.living_but(wolf):
            yield Prompt(wolf, DECLARE, Line(DECLARE.ask), others, 1, len(others), (WOLVES, GOOD), may_pass=False)


def _is_open(step: Step) -> bool:
    return step.window in (Window.DEBATE, Window.TIE) or step.name is StepName.DAY_END


def _entitled(table: Table) -> list[int]:
    """The living wolves who know that they are wolves. Nobody may end the game over a living third party's head."""
    has_loner = any(table[seat].role.must_be_out or table[seat].role.steals_victory for seat in table.living)
    if has_loner or any(ability.holds_off_camps() for ability in table.abilities()):
        return []
    return [seat for seat in table.wolves if (table[seat].turned or table[seat].role.team).is_wolf]


async def carry_out(table: Table, command: Command, step: Step) -> None:
    if command.verb != ASK_WOLVES.key:
        _end(table, command)
    elif _is_open(step):
        await _poll(table)
    else:
        table.owes_poll = True
        table.announce(events.POLL_OWED)


async def before_night(table: Table) -> None:
    """The day's last moment for an ending. It has no step unless somebody has asked for one."""
    if table.owes_poll:
        await _poll(table)
    if table.holds_dusk:
        await Step(table, StepName.DAY_END, Line(_("Night is about to fall")), pace=Pace.GATE)


async def _poll(table: Table) -> None:
    """Everyone living gets the same question, so neither a phone nor the length of the step tells who is a wolf."""
    table.owes_poll = False
    step = Step(
        table,
        StepName.CONSENT,
        Line(_("Conceding")),
        (Line(_("Do the wolves concede? Everyone, answer on your phone.")),),
        lambda: (Offer(Prompt(seat, CONSENT, Line(CONSENT.ask))) for seat in table.living),
        timer="vote",
    )
    await step
    wolves = _entitled(table)
    if wolves and all(wolf in step.answers and not step.answers[wolf].passed for wolf in wolves):
        _end(table, Command(CONCEDE.key, wolves[0]))
    table.announce(events.PLAY_ON)


def _end(table: Table, command: Command) -> None:
    act = {"by": command.seat, "verb": command.verb, "to": list(command.to), "option": command.option}
    table.tell(events.JUDGE_ONLY, events.ACTED, **act)
    victory.finish(table, Verdict(command.option, DECLARATION) if command.option else Verdict(GOOD, CONCESSION))
