"""Decides who has won. Only the flow calls this, and only once every death has been announced."""

from collections.abc import Callable
from typing import NamedTuple

from .. import events
from ..abilities import Team
from ..step_names import StepName
from ..table import Player, Table
from ..words import Line, _, say
from .steps import Pace, Step

GOOD, WOLVES, LOVERS, VOID, ABANDONED = "good", "wolves", "lovers", "void", "abandoned"
RULING = "ruling"  # The reason for an ending that the judge or host made.
HELD_VOTE, CONCESSION, DECLARATION = "held_vote", "concession", "declaration"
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
    HELD_VOTE: _("The wolves hold the vote."),
    CONCESSION: _("The wolves conceded."),
    DECLARATION: _("The wolves declared their kills."),
    RULING: _("It was ended early."),
}


class Verdict(NamedTuple):
    """Who has won, and why."""

    winner: str
    why: str  # A key of REASONS, or the key of the role that won alone.


Rule = Callable[[Table], Verdict | None]


class GameOver(Exception):
    """Unwinds the flow once the ending has been announced."""


def camp_of(team: Team, card: str) -> str:
    """The side with which a member of this team wins. A loner's side has the key of his card."""
    return GOOD if team.is_good else WOLVES if team.is_wolf else card


def _allegiances(table: Table) -> dict[int, str]:
    return {seat: side for ability in table.abilities() for seat, side in ability.allegiances().items()}


def _counted(table: Table) -> list[Player]:
    """The players who count towards a class or camp: all who are in no third party."""
    aside = _allegiances(table)
    return [player for player in table.players if player.seat not in aside]


def count_classes(table: Table) -> None:
    table.classes = {player.team for player in _counted(table) if player.team.is_class}


def decide(table: Table) -> Verdict | None:
    """The first victory that applies, in this order: a loner's, a third party's, the wolves', the good camp's."""
    counted = _counted(table)
    if winners := [player.role for player in counted if player.role.has_won()]:
        key = min(winners, key=lambda role: role.triumph_rank).key
        return Verdict(key, key)
    if verdict := next(filter(None, (ability.ending() for ability in table.abilities())), None):
        return verdict
    if any(ability.holds_off_camps() for ability in table.abilities()):
        return None
    living = [player for player in counted if player.alive]
    verdict = _wolves_win(table, living)
    if verdict is None and not any(player.is_wolf or player.role.must_be_out for player in living):
        verdict = Verdict(GOOD, "no_wolves")
    usurper = next((player.role.key for player in living if player.role.steals_victory), None)
    return Verdict(usurper, usurper) if verdict and usurper else verdict


def _wolves_win(table: Table, living: list[Player]) -> Verdict | None:
    if table.rules["victory"] == "side" and table.classes:
        gone = table.classes - {player.team for player in living}
        if any(status.godlike for player in living for status in player.statuses):
            gone.discard(Team.GOD)
        return Verdict(WOLVES, "no_gods" if Team.GOD in gone else "no_villagers") if gone else None
    if any(player.team.is_good or player.role.must_be_out for player in living):
        return None
    return Verdict(WOLVES, "no_good")


def _side_of(table: Table, seat: int, winner: str) -> str:
    """The side with which this seat wins or loses. Players whose `follows` form a cycle count as good."""
    sworn, seen = _allegiances(table), set()
    while seat not in sworn and (model := table[seat].follows) is not None:
        if seat in seen:
            return GOOD
        seen.add(seat)
        seat = model
    player = table[seat]
    return sworn.get(seat) or (winner if player.role.key == winner else camp_of(player.team, player.role.key))


def possible_winners(table: Table) -> tuple[str, ...]:
    """What the judge may name when she ends the game."""
    alone = (player.role.key for player in table.players if player.role.triumph)
    return tuple(dict.fromkeys((GOOD, WOLVES, *_allegiances(table).values(), *alone)))


async def check(table: Table, rule: Rule = decide) -> None:
    """Ends the game if somebody has won and the judge confirms it. A correction may avert the ending meanwhile."""
    while table.night.announced and (verdict := rule(table)):
        await _confirm(table, verdict, rule)
        if rule(table) == verdict:
            finish(table, verdict)


async def declare_void(table: Table) -> None:
    verdict = Verdict(VOID, "day_limit")
    await _confirm(table, verdict, lambda _table: verdict)
    finish(table, verdict)


async def _confirm(table: Table, verdict: Verdict, rule: Rule) -> None:
    aside = say(_("This ends the game. {winner} {why} The table has not seen it yet."), **verdict._asdict())
    await Step(
        table,
        StepName.VERDICT,
        Line(_("Waiting for the judge")),
        pace=Pace.GATE,
        aside=lambda: (aside,),
        moot=lambda: rule(table) != verdict,
    )


def finish(table: Table, verdict: Verdict) -> None:
    sides = [_side_of(table, player.seat, verdict.winner) for player in table.players]
    puppet = next((player.seat for player in table.players if player.is_puppet), None)
    table.announce(
        events.GAME_OVER,
        winner=verdict.winner,
        why=verdict.why,
        seats=[seat for seat, own in enumerate(sides, 1) if own == verdict.winner],
        sides=sides,
        cards=[player.role.key for player in table.players],
        alive=list(table.living),
        **({"puppet": puppet} if puppet else {}),
    )
    table.over = True
    raise GameOver
