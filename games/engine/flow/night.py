"""The night, run either way: everyone at once on phones, or one role at a time with eyes closed."""

from .. import events
from ..effects import Night
from ..statuses import Until
from ..step_names import StepName
from ..table import Table
from ..turns import Part, Turn
from ..words import Line, _, say
from . import pack, victory
from .eyes import ALL_CLOSE, CLOSE_EYES, OPEN_EYES
from .night_step import Done, NightStep, actors
from .schedule import HUNT, PUPPET_TURNS, Wave, waves
from .steps import Pace

PARTS = {Part.DUSK: _("Dusk"), Part.FIRST_HALF: _("First half"), Part.SECOND_HALF: _("Second half")}


async def night(table: Table) -> None:
    together = table.rules["night"] == "together"
    table.dark, table.night = True, Night(table)
    table.night.truce = table.night.pack_rests = table.round == 1 and not table.rules["first_night_kill"]
    table.lapse(Until.DUSK)
    table.announce(events.NIGHTFALL, n=table.round)
    table.script.append(Line(_("Be silent, and look only at your own phone.") if together else ALL_CLOSE))

    plan = waves(table.board, table.rules["night"], table.round == 1, table.rules)
    cards_final = max((n for n, wave in enumerate(plan, 1) if any(t.changes_card for t in wave.turns)), default=0)
    done: Done = set()
    for number, wave in enumerate(plan):
        if number == cards_final:
            pack.muster(table)
        if HUNT in wave.turns:
            pack.introduce(table)
            if table.round == 1:
                victory.count_classes(table)
        for turn in wave.turns:
            for ability in actors(table, turn, wave.call_number):
                ability.on_wake(turn)
        if not together:
            await _call(table, plan, number, done)
        elif wave.slots:
            await _all_at_once(table, plan, number, done)
    table.night.resolve()


def number_the_calls(table: Table) -> None:
    """With eyes closed, cards that share a turn are called one by one. Each holder is told which call is his."""
    plan = waves(table.board, table.rules["night"], None, table.rules)
    for turn in dict.fromkeys(wave.turns[0] for wave in plan if wave.call_number):
        holders = [player.seat for player in table.players if turn in player.role.turns]
        for number, seat in enumerate(table.draw("call_number", holders, len(holders)), 1):
            table[seat].call_number = number
            table.tell((seat,), events.CALL_NUMBER, seat=seat, role=table[seat].role.face().key, n=number)


def _timer(wave: Wave) -> str:
    return "pack" if {HUNT, *PUPPET_TURNS} & {*wave.turns} else "night_step" if wave.slots else "wake"


async def _all_at_once(table: Table, plan: list[Wave], number: int, done: Done) -> None:
    wave = plan[number]
    part = PARTS[wave.turns[0].part]
    line = say(_("{who}: everyone, hold your card for any news, then answer."), who=part)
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
        later=frozenset(turn for later in plan[number + 1 :] for slot in later.slots for turn in slot.turns),
        done=done,
    )


def _in_place_of_a_gesture(turn: Turn) -> tuple[Line, ...]:
    """The extra line for a room with no judge, where the player's phone shows what a judge would signal."""
    if turn.touch:
        return (Line(_("Everyone, hold your card for a moment to see if that is you.")),)
    return (Line(_("Hold your card to see.")),) if turn.shape is None else ()


async def _call(table: Table, plan: list[Wave], number: int, done: Done) -> None:
    wave = plan[number]
    [turn] = wave.turns
    caller = next(earlier.turns[0] for earlier in reversed(plan[: number + 1]) if not earlier.joins)
    who = caller.who or next(card.face().name for card in table.board if caller in card.turns)
    call = say(OPEN_EYES, who=who)
    if wave.call_number:
        call = say(_("{who} number {n}, open your eyes."), who=who, n=wave.call_number)
    opening = () if wave.joins else (call,)
    line = _("There is no kill tonight. Look at each other.") if turn is HUNT and table.night.truce else turn.line
    briefing = [note for card in table.board if turn in card.turns for note in card.briefing(table, turn)]
    touch = (Line(_("Walk round the table and touch them on the shoulder first.")),) if turn.touch else ()
    is_meeting = turn.who == HUNT.who and table.round == 1 and not wave.joins and line == turn.line
    meeting = (Line(_("See who your pack is.")),) if is_meeting else ()
    await NightStep(
        table,
        StepName.NIGHT,
        Line(who),
        (*opening, *meeting, Line(line)),
        timer=_timer(wave),
        pace=Pace.FIXED,
        aside=lambda: (*touch, *briefing),
        unattended=_in_place_of_a_gesture(turn),
        number=number,
        slots=wave.slots,
        call_number=wave.call_number,
        done=done,
    )
    if number + 1 == len(plan) or not plan[number + 1].joins:
        table.script.append(say(CLOSE_EYES, who=who))
