"""The night, run either way: everyone at once on phones, or one role at a time with eyes closed."""

from .. import events
from ..effects import Night
from ..step_names import StepName
from ..table import Table
from ..turns import Part, Turn
from ..words import Line, _, say
from . import pack, victory
from .night_step import NightStep, actors
from .schedule import HUNT, Wave, waves
from .steps import Pace

PARTS = {Part.DUSK: _("Dusk"), Part.FIRST_HALF: _("First half"), Part.SECOND_HALF: _("Second half")}


async def night(table: Table) -> None:
    together = table.rules.night == "together"
    table.dark, table.night = True, Night(table)
    table.extra_votes, table.silenced = {}, None
    table.announce(events.NIGHTFALL, n=table.round)
    table.script.append(
        Line(_("Be silent, and look only at your own phone.") if together else _("Everyone, close your eyes."))
    )

    plan = waves(table.board, table.rules.night, table.round == 1)
    cards_final = max((n for n, wave in enumerate(plan, 1) if any(t.changes_card for t in wave.turns)), default=0)
    done: set[Turn] = set()
    for number, wave in enumerate(plan):
        if number == cards_final:
            pack.muster(table)
        if HUNT in wave.turns:
            pack.introduce(table)
            if table.round == 1:
                victory.count_classes(table)
        for turn in wave.turns:
            for ability in actors(table, turn):
                ability.on_wake(turn)
        if not together:
            await _call(table, plan, number, done)
        elif wave.slots:
            await _all_at_once(table, wave, number, done)
    table.night.resolve()


def _timer(wave: Wave) -> str:
    return "pack" if HUNT in wave.turns else "night_step" if wave.slots else "wake"


async def _all_at_once(table: Table, wave: Wave, number: int, done: set[Turn]) -> None:
    part = PARTS[wave.turns[0].part]
    line = say(_("{who}: everyone, answer on your phone."), who=part)
    await NightStep(
        table,
        StepName.NIGHT,
        Line(part),
        (line,),
        timer=_timer(wave),
        pace=Pace.MINIMUM,
        number=number,
        slots=wave.slots,
        with_decoys=True,
        done=done,
    )


async def _call(table: Table, plan: list[Wave], number: int, done: set[Turn]) -> None:
    wave = plan[number]
    [turn] = wave.turns
    caller = next(earlier.turns[0] for earlier in reversed(plan[: number + 1]) if not earlier.turns[0].joins)
    who = caller.who or next(card.name for card in table.board if caller in card.turns)
    opening = () if turn.joins else (say(_("{who}, open your eyes."), who=who),)
    touch = (Line(_("Walk round the table and touch them on the shoulder first.")),) if turn.touch else ()
    peep = (Line(_("Everyone, hold your card for a moment to see if that is you.")),) if turn.touch else ()
    await NightStep(
        table,
        StepName.NIGHT,
        Line(who),
        (*opening, Line(turn.line)),
        timer=_timer(wave),
        pace=Pace.FIXED,
        aside=lambda: touch,
        unattended=peep,
        number=number,
        slots=wave.slots,
        done=done,
    )
    if number + 1 == len(plan) or not plan[number + 1].turns[0].joins:
        table.script.append(say(_("{who}, close your eyes."), who=who))
