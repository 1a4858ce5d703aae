"""The day's pauses. Everyone in one gets a question, and it lasts as long whether or not it can be used."""

from collections.abc import Iterator

from ..prompts import Offer, Then
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import WAIT
from ..words import Line, _, say
from . import decoys
from .steps import Pace, Step

LINES = {
    Window.DEATH: _("{seat}, if you have an ability to use, use it now."),
    Window.EXILE: _("{seat}, if you have a card to show, show it now."),
    Window.BEFORE_DAWN: _("Before I announce the night: anyone with an ability to use, use it now."),
    Window.TALLY: _("Before this vote stands: anyone with an ability to use, use it now."),
    Window.AFTER_EXILE: _("Before night falls: anyone with an ability to use, use it now."),
}


async def pause(table: Table, window: Window, seat: int | None = None) -> Step:
    """For one seat, or for everyone living. Only the pause after a death comes on every board."""

    def offers() -> Iterator[Offer]:
        for asked in table.living if seat is None else (seat,):
            real = next(filter(None, (ability.by_day(window) for ability in table[asked].powers)), None)
            yield real or decoys.idle(table, asked, picks=int(window is Window.DEATH and bool(table.living)))

    step = Step(
        table,
        StepName(f"pause_{window.value}"),
        Line(_("A pause for abilities")),
        (say(LINES[window], seat=seat),),
        offers,
        timer="pause",
        pace=Pace.FIXED,
        seat=seat,
        # Being brought back, or put out, ends the seat's own pause.
        moot=lambda: seat is not None and table[seat].alive == (window is Window.DEATH),
    )
    if window is Window.DEATH or any(window in card.pauses for card in table.board):
        await step
    return step


def asker(step: Step, then: Then) -> int | None:
    """The seat whose answer in this pause asked for `then`."""
    used = (seat for seat, answer in step.answers.items() if not answer.passed and answer.verb != WAIT.key)
    return next(used, None) if step.then is then else None
