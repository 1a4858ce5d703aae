"""The day's pauses. Each seat in one gets a real question or a decoy, so the pause reveals no card."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from .. import events
from ..causes import EXILED
from ..flow_versions import SECOND_FLOW
from ..prompts import Command, Offer
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..words import Line, _, say
from . import decoys
from .steps import Pace, Step

LINES = {
    Window.DEATH: _("{seat}, if you have an ability to use, use it now."),
    Window.EXILE: _("{seat}, if you have a card to show, show it now."),
    Window.BEFORE_DAWN: _("Before the night is announced: anyone with an ability to use, use it now."),
    Window.TALLY: _("Before this vote stands: anyone with an ability to use, use it now."),
    Window.AFTER_VOTE: _("Before this vote stands: anyone with an ability to use, use it now."),
    Window.AFTER_EXILE: _("Before night falls: anyone with an ability to use, use it now."),
}


@dataclass(eq=False)
class Pause(Step):
    """A pause for abilities. To save a second wait, an exile's pause may also ask his death pause's question.

    That early answer is only stored here. `death_pause` plays it once he has left and the game is known to go on.
    """

    early: Offer | None = field(default=None, init=False)  # The death pause's question, if it was asked early.
    ended_at: int = field(default=0, init=False)  # How many events there were when it ended.

    def perform(self, offer: Offer, command: Command) -> None:
        if offer is self.early and not command.passed:
            self.closed = not offer.secretly
        else:
            super().perform(offer, command)


async def pause(table: Table, window: Window, seat: int | None = None) -> Step:
    """Holds a pause for one seat, or for everyone living, if a card on the board declares it.

    The caller settles any deaths that were queued in it.
    """
    step = _prepare(table, window, seat)
    if _is_declared(table, window):
        await step
    return _wind_up(step)


async def exile_pause(table: Table, seat: int) -> Pause | None:
    """Holds one pause in which an exiled player may show his card or shoot. None unless the board allows both."""
    if table.flow < SECOND_FLOW or not _is_declared(table, Window.EXILE):
        return None
    with _as_if_exiled(table, seat):
        if not _might_be_used(table, seat):
            return None
    step = _prepare(table, Window.EXILE, seat)

    def offers() -> Iterator[Offer]:
        offer = _real_offer(table, Window.EXILE, seat)
        if offer is None:
            with _as_if_exiled(table, seat):
                offer = step.early = _question(table, Window.DEATH, seat)
        yield offer

    step.offers, step.lines = offers, (say(LINES[Window.DEATH], seat=seat),)
    await step
    step.ended_at = len(table.events)
    return _wind_up(step)


async def death_pause(table: Table, seat: int, earlier: Pause | None = None) -> Step:
    """The pause of a player who has left. `earlier` is his `exile_pause`, if he had one."""
    step = _prepare(table, Window.DEATH, seat)
    real = _real_offer(table, Window.DEATH, seat)
    early = earlier and earlier.early
    was_asked = bool(real and early and early.prompt.verb is real.prompt.verb)
    if real and earlier and was_asked and _still_stands(earlier.answers.get(seat), real) and not step.over:
        step.refresh()
        step.answer(earlier.answers[seat])
    elif earlier and _left_alone_since(earlier):
        if real and not was_asked:
            await step
    # A real question is always asked. If a role's `might_act_on_dying` wrongly says no, the pause reveals his card, but
    # he keeps his shot.
    elif real or _might_be_used(table, seat) or table.flow < SECOND_FLOW:
        await step
    return _wind_up(step)


def _is_declared(table: Table, window: Window) -> bool:
    return any(window in card.pauses_under(table.rules) for card in table.board)


def _might_be_used(table: Table, seat: int) -> bool:
    return any(card.might_act_on_dying(table, seat) for card in table.board)


def _still_stands(answer: Command | None, offer: Offer) -> bool:
    """Whether the early answer was not a pass and is still legal. Its target may have died along with the player."""
    return answer is not None and not answer.passed and set(answer.to) <= set(offer.prompt.candidates)


def _left_alone_since(earlier: Pause) -> bool:
    """Whether only the exiled player has left since his pause, and the judge has made no correction."""
    since = earlier.table.events[earlier.ended_at :]
    return [event.kind for event in since if event.is_a(events.DIED, events.CORRECTION)] == [events.DIED.key]


@contextmanager
def _as_if_exiled(table: Table, seat: int) -> Iterator[None]:
    """Marks the player as exiled for a moment, so that his death pause's question can be built early."""
    player = table[seat]
    was_alive, causes = player.alive, player.causes
    table.set_alive(seat, False)
    player.causes = {EXILED}
    try:
        yield
    finally:
        table.set_alive(seat, was_alive)
        player.causes = causes


def _real_offer(table: Table, window: Window, seat: int) -> Offer | None:
    return next(filter(None, (ability.by_day(window) for ability in table[seat].powers)), None)


def _question(table: Table, window: Window, seat: int) -> Offer:
    is_death = window is Window.DEATH
    options = next((card.dying_options for card in table.board if card.dying_options and is_death), ())
    return _real_offer(table, window, seat) or decoys.idle(table, seat, int(is_death and bool(table.living)), options)


def _what_to_signal(step: Pause, window: Window) -> Iterator[Line]:
    """The judge's note on whether the pause's player may act, so that she can signal it to one who has no phone."""
    table, seat = step.table, step.seat
    if seat is None or (offer := step.open.get(seat)) is None:
        return
    player = table[seat]
    if not offer.prompt.decoy:
        yield say(_("{seat} may act now: {verb}."), seat=seat, verb=offer.prompt.verb.key)
    elif (window is Window.DEATH or step.early) and player.role.might_act_on_dying(table, seat):
        causes = sorted(cause.key for cause in player.causes or {EXILED})
        text = _("{seat} may not act now ({role}, {causes}). Let nobody else see you signal it.")
        yield say(text, seat=seat, role=player.role.key, causes=causes)


def _prepare(table: Table, window: Window, seat: int | None) -> Pause:
    step = Pause(
        table,
        StepName(f"pause_{window.value}"),
        Line(_("A pause for abilities")),
        (say(LINES[window], seat=seat),),
        lambda: (_question(table, window, asked) for asked in (table.living if seat is None else (seat,))),
        timer="pause",
        pace=Pace.FIXED,
        seat=seat,
        # Being brought back, or put out, ends the seat's own pause.
        moot=lambda: seat is not None and table[seat].alive == (window is Window.DEATH),
    )
    step.aside = lambda: _what_to_signal(step, window)
    return step


def _wind_up(step: Pause) -> Pause:
    for offer in step.used:
        if offer.afterwards:
            offer.afterwards()
    return step
