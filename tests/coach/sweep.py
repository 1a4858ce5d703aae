"""Seeded games on every board, stopped wherever what a beginner reads may have changed."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from games.coach import lines, tips
from games.engine import card_text
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.roles import board_of
from games.room.screens.card import reader_of
from tests.engine.driver import Mix, moves, new_game, random_rules

MIX = Mix(timeouts=0.01, interrupts=0.02, early_endings=0.002)


class Company(NamedTuple):
    has_judge: bool
    has_bots: bool
    is_solo: bool
    is_timed: bool = False


COMPANIES = (Company(True, False, False), Company(False, False, False, True), Company(True, True, False))
SOLO = Company(False, True, True)

board_in = cache(board_of)


class Reading(NamedTuple):
    """What one seat is told at one moment. `game` goes on changing, so judge it before taking the next."""

    game: Game
    seat: int
    company: Company
    line: str
    tip: str
    own_tip: str  # What the card says to a player who is not coached, or whom the coach has nothing to tell.


def games_on(preset, number) -> Iterator[tuple[Game, Company, Random]]:
    """One game as the preset is played, and one under random house rules."""
    for turn in range(2):
        random = Random(f"{preset.key}{preset.cards}{number}{turn}")
        rules = random_rules(random) if turn else HouseRules.load(preset.rules)
        yield new_game(random, preset.cards, rules), random.choice((*COMPANIES[:2], *COMPANIES, SOLO)), random


def reading(game, seat, company=COMPANIES[0]) -> Reading:
    board = board_in(game.deal.seats + game.deal.spares)
    public, me = game.public, game.view_for(seat).me
    now = lines.Situation(public, seat, board, game.rules, *company)
    own_tip = card_text.tip(reader_of(board, game.rules, public, me)).text
    return Reading(game, seat, company, lines.line(now), tips.tip(now, me), own_tip)


def readings(preset, number=0) -> Iterator[Reading]:
    for game, company, random in games_on(preset, number):
        moment, mover = None, None
        for command in moves(game, random, MIX):
            # At a verdict, phones show the game as it was. A held dusk lasts only within one tap of the judge's.
            if game.public.step in ("verdict", "day_end"):
                continue
            everyone = range(1, len(game.deal.seats) + 1)
            for seat in everyone if game.moment != moment else filter(None, [mover]):
                yield reading(game, seat, company)
            moment, mover = game.moment, command.seat
