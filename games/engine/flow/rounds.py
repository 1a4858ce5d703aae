"""A game from the deal to its end."""

from collections.abc import Iterator
from contextlib import suppress

from .. import events
from ..abilities import Team
from ..prompts import Offer, Prompt
from ..statuses import Until
from ..step_names import StepName
from ..table import Table
from ..turns import Part
from ..verbs import SEEN
from ..words import Line, _
from . import early_endings, held_vote, pack, victory
from .corrections import carry_out_deferred
from .deaths import announce_night, expire
from .debate import DayCutShort, debate
from .election import Contest
from .exile import exile_votes
from .eyes import ALL_OPEN
from .night import night, number_the_calls
from .steps import Pace, Step


async def play(table: Table) -> None:
    await _deal(table)
    if table.round == 0:
        table.announce(events.DAYBREAK, n=0)
        with suppress(DayCutShort):
            await debate(table)
            await exile_votes(table)
        await early_endings.before_night(table)
        table.round = 1
    while True:
        await night(table)
        if table.round == victory.VOID_DAY:
            await victory.declare_void(table)
        await _daybreak(table)
        try:
            await _day(table)
        except DayCutShort:
            await announce_night(table)
        await _evening(table)
        table.round += 1


async def _deal(table: Table) -> None:
    for player in table.players:
        player.in_pack = player.role.team is Team.PACK
    victory.count_classes(table)
    number_the_calls(table)
    # If a dusk or a day comes before the pack first wakes, its wolves must not know each other until it does.
    if table.round == 1 and not any(turn.part is Part.DUSK for card in table.board for turn in card.turns):
        pack.introduce(table)

    def offers() -> Iterator[Offer]:
        return (Offer(Prompt(seat, SEEN, Line(SEEN.ask))) for seat in table.living)

    line = Line(_("Everyone, look at your card and keep it to yourself."))
    await Step(table, StepName.DEAL, Line(_("Look at your card")), (line,), offers, pace=Pace.GATE)


async def _daybreak(table: Table) -> None:
    table.dark = False
    table.lapse(Until.DAYBREAK)
    table.announce(events.DAYBREAK, n=table.round)
    if table.rules["night"] == "in_turn":
        table.script.append(Line(ALL_OPEN))
    else:
        table.script.append(Line(_("Everyone, hold your card once more for any news of the night.")))
    for card in table.board:
        card.herald(table)
    for ability in table.abilities():
        ability.at_daybreak()
    await carry_out_deferred(table)


async def _day(table: Table) -> None:
    if table.election:
        await Contest(table, table.election).hold()
    if not any(ability.delays_dawn() for seat in table.living for ability in table[seat].powers):
        await announce_night(table)
    await victory.check(table, held_vote.in_the_morning)
    await debate(table)
    await announce_night(table)
    await exile_votes(table)


async def _evening(table: Table) -> None:
    await expire(table, Until.SPOKEN)
    await expire(table, Until.EVENING)
    await early_endings.before_night(table)
    await victory.check(table, held_vote.in_the_evening)
