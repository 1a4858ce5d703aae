"""The day's vote, its tie, and the exile."""

from .. import events
from ..causes import EXILED
from ..flow_versions import SECOND_FLOW
from ..prompts import Then
from ..statuses import Until
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import VOTE
from ..words import Line, _, say
from .deaths import expire, follow_up, pause_and_follow_up, settle
from .debate import DayCutShort, in_order
from .pauses import exile_pause, pause
from .speeches import speech
from .steps import Pace, Step
from .voting import announce_tie, ballot


async def exile_votes(table: Table) -> None:
    """An act in a pause may ask for a fresh vote: once when the first tally is shown, and once after the exile."""
    put_out = await _vote(table, is_first=True)
    if put_out and await pause_and_follow_up(table, Window.AFTER_EXILE) is Then.REVOTE:
        await _vote(table, is_first=False)
    # Without this step, night would fall before anybody could read the ballots.
    if table.has_unseen_ballots and table.flow >= SECOND_FLOW:
        await Step(table, StepName.COUNT, Line(_("The ballots")), timer="pause", pace=Pace.FIXED)


async def _vote(table: Table, *, is_first: bool) -> bool:
    """One exile vote, from its ballots until all that it caused is settled. Returns whether the exiled player left."""
    # A status that is given during this vote lasts until the next one.
    due = [player.seat for player in table.players if any(s.until is Until.VOTED for s in player.statuses)]
    leaders = await _first_ballot(table)
    if is_first and await pause_and_follow_up(table, Window.TALLY) is Then.REVOTE:
        leaders = await _first_ballot(table)
    try:
        leaders = await _break_tie(table, leaders) if len(leaders) > 1 else leaders
    except DayCutShort:
        await expire(table, Until.VOTED, due)
        raise
    await pause(table, Window.AFTER_VOTE)  # Whoever is doomed here leaves together with the exile.
    put_out = await _carry_out(table, leaders)
    await expire(table, Until.VOTED, due)
    return put_out


def _voters(table: Table) -> list[int]:
    return [seat for seat in table.electorate if table[seat].may(VOTE)]


async def _first_ballot(table: Table) -> list[int]:
    def candidates() -> list[int]:
        return [seat for seat in table.electorate if not any(status.unexilable for status in table[seat].statuses)]

    line = Line(_("Time to vote. Choose whom to exile, or abstain."))
    return await ballot(table, VOTE, _("Exile vote"), line, lambda: _voters(table), candidates)


async def _carry_out(table: Table, leaders: list[int]) -> bool:
    voted = leaders[0] if len(leaders) == 1 and table[leaders[0]].alive else None
    seat = voted and next(filter(None, (ability.exiled_instead(voted) for ability in table.abilities())), voted)
    table.announce(events.EXILE, seat=seat, **({} if seat == voted else {"voted": voted}))
    both = await exile_pause(table, seat) if seat else None
    if seat is None or (both or await pause(table, Window.EXILE, seat)).then is Then.SPARE or not table[seat].alive:
        await follow_up(table)
        return False
    table.exiles[table.round] = seat
    table.dying = {seat: set(), **table.dying}  # Of those who leave together, the exiled player gives last words first.
    table.doom(seat, EXILED)
    left = await settle(table, both)
    await follow_up(table)
    return seat in left


async def _break_tie(table: Table, tied: list[int]) -> list[int]:
    await in_order(
        table,
        announce_tie(table, tied, table.speakers),
        lambda seat, upcoming: speech(table, StepName.TIE_SPEECH, seat, "tie_speech", Window.TIE, upcoming),
        lambda seat: table[seat].alive,
    )
    return await ballot(
        table,
        VOTE,
        _("Exile revote"),
        say(_("Vote again, among {seats}."), seats=tied),
        lambda: (seat for seat in _voters(table) if table.rules["tied_may_vote"] or seat not in tied),
        lambda: [seat for seat in tied if table[seat].alive],
        is_revote=True,
    )
