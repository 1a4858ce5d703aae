"""Settling deaths: leaving, victory, shots, last words and the badge, in that order."""

from collections.abc import Iterable, Iterator

from .. import events
from ..causes import EXILED, SELF_DESTRUCTED, Deaths
from ..dying import Toll, take_effect
from ..flow_versions import THIRD_FLOW
from ..prompts import Command, Offer, Prompt, Then
from ..statuses import Until
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import BADGE
from ..words import Line, _, say
from . import victory
from .pauses import Pause, death_pause, pause
from .speeches import speech
from .steps import Pace, Step


async def announce_night(table: Table) -> None:
    """Names the night's dead and settles them, unless that has been done."""
    if table.night.announced:
        return
    await pause_and_follow_up(table, Window.BEFORE_DAWN)
    night = table.night  # An ability used in that pause may have given it another outcome.

    def preview() -> Iterator[Line]:
        out = _out_last_night(table)
        yield say(_("About to be announced: {seats}.") if out else _("Nobody died."), seats=list(out))
        for seat, causes in out.items():
            yield say(_("{seat} is out: {causes}."), seat=seat, causes=sorted(cause.key for cause in causes))
        for seat in night.escapes:
            yield say(_("{seat} would have died, but stays."), seat=seat)

    await Step(
        table,
        StepName.DAWN,
        Line(_("Dawn")),
        (Line(_("Here is what happened last night.")),),
        pace=Pace.GATE,
        aside=preview,
    )
    night.announced = True
    table.announce(events.DAWN, seats=list(_out_last_night(table)))
    take_effect(table, night.escapes)
    for ability in table.abilities():
        ability.on_announcement()
    # A victim who has already left, say by self-destructing, is announced but does not leave twice.
    left = _leave(table, {seat: set(causes) for seat, causes in night.deaths.items() if table[seat].alive})
    await _aftermath(table, left, at_night=True)
    for ability in table.abilities():
        ability.after_dawn()
    if table.dying:
        await settle(table)


def _out_last_night(table: Table) -> Deaths:
    """Whom dawn names: the night's dead, and those whom a correction made in the night has taken out."""
    if table.flow < THIRD_FLOW:
        return table.night.deaths
    put_out = {seat: table[seat].causes for seat in table.left_at_daybreak if not table[seat].alive}
    return dict(sorted((table.night.deaths | put_out).items()))


async def settle(table: Table, exile_pause: Pause | None = None) -> list[int]:
    """Settles the queued deaths, as deaths by day. Returns those who left at once, without anyone whom they shot."""
    left = leave_by_day(table)
    await _aftermath(table, left, at_night=False, exile_pause=exile_pause)
    return left


async def pause_and_follow_up(table: Table, window: Window) -> Then | None:
    """Holds a pause for everyone and carries out what was done in it. Returns what its act asked of the flow."""
    step = await pause(table, window)
    if step.used:
        await follow_up(table)
    return step.then


async def follow_up(table: Table) -> None:
    """Carries out what acts have queued: deaths, speeches, then passing the badge if its holder cannot keep it."""
    if table.dying:
        await settle(table)
    while table.owed_speeches:
        seat, as_last_words = table.owed_speeches.pop(0)
        await (last_words(table, seat) if as_last_words else speech(table, StepName.FLOOR, seat, "speech"))
    await pass_badge(table)


async def expire(table: Table, until: Until, seats: Iterable[int] | None = None) -> None:
    """Ends the statuses that last until now, and settles the deaths that they had put off."""
    table.lapse(until, seats)
    if table.dying:
        await settle(table)


def leave_by_day(table: Table) -> list[int]:
    """Those who are doomed leave, together with anyone linked to them, unless they escape. Returns who left."""
    deaths, table.dying = table.dying, {}
    toll = Toll(table, deaths, at_night=False)
    toll.let_escape()
    named = list(deaths)
    toll.follow_links()
    take_effect(table, toll.escapes)
    if not table.night.announced:
        for seat, causes in deaths.items():
            causes |= table.night.deaths.get(seat, set())
    if linked := sorted(deaths.keys() - named):
        table.announce(events.LEFT_TOO, seats=linked)
    return _leave(table, deaths)


def _leave(table: Table, deaths: Deaths) -> list[int]:
    for seat, causes in deaths.items():
        table.set_alive(seat, False)
        table[seat].causes = causes
        table.tell(events.JUDGE_ONLY, events.DIED, seat=seat, causes=sorted(cause.key for cause in causes))
        if table.rules["reveal_on_death"]:
            table.show_card(seat)
    if deaths:
        table.last_left = min(deaths)
        table.left_in[table.round] += deaths
        for ability in table.abilities():
            ability.on_deaths(deaths)
    return list(deaths)


async def _aftermath(table: Table, left: list[int], *, at_night: bool, exile_pause: Pause | None = None) -> None:
    shot = await _shots(table, left, exile_pause)
    if table.rules["badge_before_last_words"]:
        await pass_badge(table)
    for seat in dict.fromkeys(left + shot):
        if not table[seat].alive and _has_last_words(table, seat, at_night):
            await last_words(table, seat)
    await pass_badge(table)


async def _shots(table: Table, left: list[int], exile_pause: Pause | None = None) -> list[int]:
    """Holds the death pause of each seat in `left`. Returns everyone who died of their shots, in order."""
    await victory.check(table)
    shot: list[int] = []
    for seat in sorted(left):
        earlier = exile_pause if exile_pause and exile_pause.seat == seat else None
        for _shot in range(max(card.shots_in_a_row for card in table.board)):
            if not (await death_pause(table, seat, earlier)).used:
                break
            earlier = None
            fallen = leave_by_day(table)
            shot += fallen + await _shots(table, fallen)
    return shot


def _has_last_words(table: Table, seat: int, at_night: bool) -> bool:
    causes = table[seat].causes
    if table[seat].gone or any(cause.mute for cause in causes):
        return False
    if SELF_DESTRUCTED in causes and not table.rules["self_destruct_words"]:
        return False
    if table.round <= 1:
        return True
    return not at_night and (table.rules["last_words"] == "official" or EXILED in causes)


async def last_words(table: Table, seat: int) -> None:
    table.announce(events.LAST_WORDS, seat=seat)
    await speech(
        table, StepName.LAST_WORDS, seat, "blast_words" if SELF_DESTRUCTED in table[seat].causes else "last_words"
    )


async def pass_badge(table: Table) -> None:
    holder = table.sheriff
    if holder is None or holder in table.electorate:
        return

    def hand_over(choice: Command) -> None:
        table.sheriff = choice.target
        table.announce(events.BADGE_PASSED, seat=choice.target)

    def offers() -> Iterator[Offer]:
        if table.electorate:
            yield Offer(Prompt(holder, BADGE, Line(BADGE.ask), table.electorate, 1, 1), hand_over)

    def vacant() -> bool:
        return table.sheriff == holder and holder not in table.electorate

    await Step(
        table,
        StepName.BADGE,
        Line(_("The badge")),
        (say(_("{seat}, pass the badge on or tear it up."), seat=holder),),
        offers,
        timer="choice",
        seat=holder,
        moot=lambda: not vacant(),
    )
    if vacant():
        table.sheriff = None
        table.announce(events.BADGE_PASSED, seat=None)
