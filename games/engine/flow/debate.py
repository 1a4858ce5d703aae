"""The day's speeches: who speaks when, and what follows an interrupt."""

from collections.abc import Callable, Iterator
from functools import partial

from .. import events
from ..prompts import Offer, Prompt, Then
from ..statuses import Until
from ..step_names import StepName
from ..table import LEFT, RIGHT, Table
from ..turns import Window
from ..verbs import ORDER
from ..words import Line, _, say
from .deaths import expire, follow_up
from .speeches import speech
from .steps import Pace, Step

# By the direction, and by whether there is a sheriff.
ORDER_LINES = {
    (LEFT, False): _("We start with {seat} and go up the numbers."),
    (RIGHT, False): _("We start with {seat} and go down the numbers."),
    (LEFT, True): _("We start with {seat} and go up the numbers. The sheriff speaks last."),
    (RIGHT, True): _("We start with {seat} and go down the numbers. The sheriff speaks last."),
}


class DayCutShort(Exception):
    """An interrupt has ended the day."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat  # The player whose leaving ended it, if anyone left.


async def listen(table: Table, make: Callable[[], Step], still: Callable[[], bool] = lambda: True) -> None:
    """Runs a step that can be interrupted. It starts again after an interrupt that does not end the day."""
    while still() and (then := await make()):
        first = next(iter(table.dying), None)
        await follow_up(table)
        if then is Then.NIGHTFALL:
            raise DayCutShort(first)


async def in_order(
    table: Table,
    order: list[int],
    make: Callable[[int, tuple[int, ...]], Step],
    may_speak: Callable[[int], bool],
    ends: Until | None = None,
) -> None:
    """Gives each seat its speech. `ends` names the statuses that a player loses when he has spoken."""
    for index, seat in enumerate(order, 1):
        await listen(table, partial(make, seat, tuple(order[index:])), partial(may_speak, seat))
        if ends:
            await expire(table, ends, [seat])


async def debate(table: Table) -> None:
    for ability in table.abilities():
        ability.before_debate()
    await _speeches(table)
    await expire(table, Until.SPOKEN)


async def _speeches(table: Table) -> None:
    if table.rules["debate"] == "free":
        table.announce(events.DEBATE, speakers=[], minute=table.minute)
        title, line = Line(_("Open discussion")), Line(_("The floor is open to everyone."))
        await listen(
            table,
            lambda: Step(
                table, StepName.DISCUSSION, title, (line,), timer="discussion", pace=Pace.FIXED, window=Window.DEBATE
            ),
        )
        return

    def turn(seat: int, upcoming: tuple[int, ...]) -> Step:
        name = StepName.CLOSING_SPEECH if seat == table.sheriff and not upcoming else StepName.SPEECH
        return speech(
            table, name, seat, "sheriff_speech" if seat == table.sheriff else "speech", Window.DEBATE, upcoming
        )

    speakers, direction = await _speaking_order(table)
    table.speakers = speakers
    table.announce(events.DEBATE, speakers=speakers, minute=table.minute)
    if len(speakers) > 1:
        table.script.append(say(ORDER_LINES[direction, table.sheriff is not None], seat=speakers[0]))
    await in_order(table, speakers, turn, lambda seat: table[seat].alive, Until.SPOKEN)


async def _speaking_order(table: Table) -> tuple[list[int], int]:
    """The speakers in order, and which way round the table that is."""
    dawn = list(table.night.deaths) if table.night.announced else []
    beside_dead = table.rules["speaking_order"] == "beside_dead"
    origin = dawn[0] if beside_dead and len(dawn) == 1 else None
    if table.sheriff is not None:
        chooses = beside_dead or table.direction is None
        direction = await _ask_direction(table, origin) if chooses else -(table.direction or LEFT)
        if table.sheriff is not None:  # The judge may have torn the badge while he was choosing.
            table.direction = direction

    speakers = [seat for seat in table.living if table[seat].has_turn and seat != table.sheriff]
    if table.sheriff is not None:
        direction = table.direction or LEFT
        return [*table.round_from(origin or table.sheriff, direction, speakers), table.sheriff], direction
    direction = LEFT if table.minute % 2 else RIGHT
    if anchor := dawn[0] if dawn else table.last_left:
        return table.round_from(anchor, direction, speakers), direction
    first = table.draw("first_speaker", speakers)
    return (table.round_from(first[0] - direction, direction, speakers) if first else []), direction


async def _ask_direction(table: Table, origin: int | None) -> int:
    def offers() -> Iterator[Offer]:
        if table.sheriff is not None:
            ask = say(_("Speeches start beside {seat}. Which way?"), seat=origin or table.sheriff)
            prompt = Prompt(table.sheriff, ORDER, ask, options=("left", "right"), may_pass=False)
            yield Offer(prompt, default=prompt.answer(option="left"))

    line = _("Sheriff, do speeches start to the left or to the right of {seat}?")
    if origin is None:
        line = _("Sheriff, do speeches start on your left or on your right?")
    step = Step(
        table, StepName.ORDER, Line(ORDER.label), (say(line, seat=origin or table.sheriff),), offers, timer="choice"
    )
    await step
    return RIGHT if any(answer.option == "right" for answer in step.answers.values()) else LEFT
