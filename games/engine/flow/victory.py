"""Who has won. Only the flow asks, and only when no death is left unannounced."""

from typing import NamedTuple

from .. import events
from ..abilities import Team
from ..step_names import StepName
from ..table import Player, Table
from ..words import Line, _, say
from .steps import Pace, Step

GOOD, WOLVES, LOVERS, VOID, ABANDONED = "good", "wolves", "lovers", "void", "abandoned"
VOID_DAY = 20

WINNERS = {
    GOOD: _("The good camp wins."),
    WOLVES: _("The wolves win."),
    LOVERS: _("The lovers win."),
    VOID: _("The game is void."),
    ABANDONED: _("The game is abandoned."),
}
REASONS = {
    "no_wolves": _("No wolf is left."),
    "no_gods": _("No god is left."),
    "no_villagers": _("No villager is left."),
    "no_good": _("No good player is left."),
    "lovers_alone": _("Nobody is left but the lovers' party."),
    "day_limit": _("Nobody had won by day 20."),
    "ruling": _("It was ended early."),
}


class Verdict(NamedTuple):
    winner: str
    why: str  # A key of REASONS, or of the role that won alone.


class GameOver(Exception):
    pass


def third_party(table: Table) -> set[int]:
    """The lovers and their maker, if the lovers are of different camps."""
    if table.couple is None:
        return set()
    first, second = (_card_camp(table[seat]) for seat in table.couple.lovers)
    return set() if first == second else {table.couple.maker, *table.couple.lovers}


def _card_camp(player: Player) -> str:
    team = player.role.team
    return GOOD if team.is_good else WOLVES if team.is_wolf else player.role.key


def _counted(table: Table) -> list[Player]:
    """Those who count in a class or camp."""
    aside = third_party(table)
    if table.couple and all(table[seat].is_wolf for seat in table.couple.lovers):
        aside = {table.couple.maker}
    return [player for player in table.players if player.seat not in aside]


def count_classes(table: Table) -> None:
    table.classes = {player.role.team for player in _counted(table) if player.role.team.is_good}


def decide(table: Table) -> Verdict | None:
    counted = _counted(table)
    if winners := [player.role for player in counted if player.role.has_won()]:
        key = min(winners, key=lambda role: role.triumph_rank).key
        return Verdict(key, key)
    party = third_party(table)
    if party and table.living and set(table.living) <= party:
        return Verdict(LOVERS, "lovers_alone")
    if party and table.couple and any(table[seat].alive for seat in table.couple.lovers):
        return None
    living = [player for player in counted if player.alive]
    verdict = _wolves_win(table, living)
    if verdict is None and not any(player.is_wolf or player.role.must_be_out for player in living):
        verdict = Verdict(GOOD, "no_wolves")
    usurper = next((player.role.key for player in living if player.role.steals_victory), None)
    return Verdict(usurper, usurper) if verdict and usurper else verdict


def _wolves_win(table: Table, living: list[Player]) -> Verdict | None:
    if table.rules.victory == "side" and table.classes:
        gone = table.classes - {player.role.team for player in living}
        return Verdict(WOLVES, "no_gods" if Team.GOD in gone else "no_villagers") if gone else None
    if any(player.role.team.is_good or player.role.must_be_out for player in living):
        return None
    return Verdict(WOLVES, "no_good")


def _side_of(table: Table, seat: int, winner: str) -> str:
    """With whom this seat wins or loses."""
    party, seen = third_party(table), set()
    while seat not in party and (model := table[seat].follows) is not None:
        if seat in seen:
            return GOOD
        seen.add(seat)
        seat = model
    if seat in party:
        return LOVERS
    if table[seat].role.key == winner:
        return winner
    return _card_camp(table[seat]) if table[seat] in _counted(table) else WOLVES


def possible_winners(table: Table) -> tuple[str, ...]:
    """What the judge may name when she ends the game."""
    alone = (player.role.key for player in table.players if player.role.triumph)
    return (GOOD, WOLVES, *([LOVERS] if third_party(table) else []), *alone)


async def check(table: Table) -> None:
    while table.night.announced and (verdict := decide(table)):
        await _confirm(table, verdict)
        if decide(table) == verdict:
            finish(table, verdict)


async def declare_void(table: Table) -> None:
    verdict = Verdict(VOID, "day_limit")
    await _confirm(table, verdict)
    finish(table, verdict)


async def _confirm(table: Table, verdict: Verdict) -> None:
    aside = say(_("This ends the game. {winner} {why} The table has not seen it yet."), **verdict._asdict())
    await Step(
        table,
        StepName.VERDICT,
        Line(_("Waiting for the judge")),
        pace=Pace.GATE,
        aside=lambda: (aside,),
        moot=lambda: verdict.winner != VOID and decide(table) != verdict,
    )


def finish(table: Table, verdict: Verdict) -> None:
    sides = [_side_of(table, player.seat, verdict.winner) for player in table.players]
    table.announce(
        events.GAME_OVER,
        winner=verdict.winner,
        why=verdict.why,
        seats=[seat for seat, own in enumerate(sides, 1) if own == verdict.winner],
        sides=sides,
        cards=[player.role.key for player in table.players],
        alive=list(table.living),
    )
    raise GameOver
