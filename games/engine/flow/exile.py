"""The day's vote, its tie, and the exile."""

from .. import events
from ..causes import EXILED
from ..prompts import Then
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import VOTE
from ..words import Line, _, say
from .deaths import last_words, pass_badge, settle
from .debate import in_order
from .pauses import asker, pause
from .speeches import speech
from .voting import ballot


async def exile_votes(table: Table) -> None:
    leaders = await _first_vote(table)
    if objector := asker(await pause(table, Window.TALLY), Then.REVOTE):
        await speech(table, StepName.FLOOR, objector, "speech")
        leaders = await _first_vote(table)
    if await _carry_out(table, leaders) and (await pause(table, Window.AFTER_EXILE)).then is Then.REVOTE:
        table.announce(events.SECOND_VOTE)
        await _carry_out(table, await _first_vote(table))


async def _first_vote(table: Table) -> list[int]:
    line = Line(_("Time to vote. Choose whom to exile, or abstain."))
    return await ballot(table, VOTE, _("Exile vote"), line, lambda: table.electorate, lambda: table.electorate)


async def _carry_out(table: Table, leaders: list[int]) -> bool:
    """Returns whether the vote put somebody out."""
    if len(leaders) > 1:
        leaders = await _break_tie(table, leaders)
    if len(leaders) != 1 or not table[leaders[0]].alive:
        table.announce(events.EXILE, seat=None)
        return False
    [seat] = leaders
    table.announce(events.EXILE, seat=seat)
    then = (await pause(table, Window.EXILE, seat)).then
    if not table[seat].alive:
        return False
    if then:
        table[seat].sidelined = True
        if then is Then.STAY_AND_SPEAK:
            await last_words(table, seat)
        await pass_badge(table)
        return False
    table.exiles[table.round] = seat
    if any(ability.outlasts_exile() for ability in table[seat].powers):
        return False
    table.doom(seat, EXILED)
    await settle(table)
    return True


async def _break_tie(table: Table, tied: list[int]) -> list[int]:
    table.announce(events.TIED, seats=tied)
    await in_order(
        table,
        tied,
        lambda seat, upcoming: speech(table, StepName.TIE_SPEECH, seat, "tie_speech", Window.TIE, upcoming),
        lambda seat: table[seat].alive,
    )
    return await ballot(
        table,
        VOTE,
        _("Exile revote"),
        say(_("Vote again, among {seats}."), seats=tied),
        lambda: (seat for seat in table.electorate if table.rules.tied_may_vote or seat not in tied),
        lambda: [seat for seat in tied if table[seat].alive],
    )
