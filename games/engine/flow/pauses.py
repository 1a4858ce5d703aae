"""The day's pauses. Everyone in one gets a question, and it lasts as long whether or not it can be used."""

from collections.abc import Iterator

from ..prompts import Offer, Then
from ..statuses import SIDELINED
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..words import Line, _, say
from . import decoys
from .steps import Pace, Step

LINES = {
    Window.DEATH: _("{seat}, if you have an ability to use, use it now."),
    Window.EXILE: _("{seat}, if you have a card to show, show it now."),
    Window.BEFORE_DAWN: _("Before I announce the night: anyone with an ability to use, use it now."),
    Window.TALLY: _("Before this vote stands: anyone with an ability to use, use it now."),
    Window.AFTER_VOTE: _("Before this vote stands: anyone with an ability to use, use it now."),
    Window.AFTER_EXILE: _("Before night falls: anyone with an ability to use, use it now."),
}


async def pause(table: Table, window: Window, seat: int | None = None) -> Step:
    """Holds a pause for one seat, or for everyone living. The caller settles any deaths that were queued in it.

    The pause after a death comes on every board. Any other comes only if a card on the board declares it.
    """
    is_death = window is Window.DEATH
    options = next((card.dying_options for card in table.board if card.dying_options and is_death), ())

    def offers() -> Iterator[Offer]:
        for asked in table.living if seat is None else (seat,):
            real = next(filter(None, (ability.by_day(window) for ability in table[asked].powers)), None)
            yield real or decoys.idle(table, asked, int(is_death and bool(table.living)), options)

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
        moot=lambda: seat is not None and table[seat].alive == is_death,
    )
    if is_death or any(window in card.pauses for card in table.board):
        await step
    for offer in step.used:
        if offer.afterwards:
            offer.afterwards()
    if seat and window is Window.EXILE and step.then in (Then.STAY, Then.STAY_AND_SPEAK):
        table.give(SIDELINED, seat)
        if step.then is Then.STAY_AND_SPEAK:
            table.owe_speech(seat, as_last_words=True)
        step.then = Then.SPARE
    return step
