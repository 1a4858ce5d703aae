"""Seeded random play: boards, house rules, and the next legal command of any kind."""

import sys
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.engine import boards
from games.engine.flow.steps import Pace
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import BOARD_RULES, RULES, HouseRules
from games.engine.presets import PRESETS, Preset
from games.engine.prompts import JUDGE, Command, at_random
from games.engine.roles import ROLES, player_count, spare_count
from games.engine.words import RefusedError

BASE_ROLES = {"villager", "werewolf", "seer", "witch", "hunter", "idiot", "fool", "guard"}
MOST_COMMANDS = 20_000  # Twenty days of eighteen players take about a third of this.


class Mix(NamedTuple):
    """The chance, at each command, of each thing other than an awaited seat's answer."""

    timeouts: float = 0
    interrupts: float = 0
    tentative: float = 0
    judge_for_pack: float = 0
    corrections: float = 0
    endings: float = 0  # The share of the drawn `end` corrections that are made.
    departures: float = 0
    early_endings: float = 0  # A concession, a declaration or a poll. With any, one dusk in ten is held.


CALM = Mix()
LIVELY = Mix(timeouts=0.03, interrupts=0.04, tentative=0.3, judge_for_pack=0.1)
CORRECTED = LIVELY._replace(corrections=0.06, endings=0.05, departures=0.004, early_endings=0.01)


def random_board(random: Random) -> tuple[str, ...]:
    """A valid board of 6 to 18 players, with any number of special cards. One in four has a closed role."""
    closed = [key for key, card in ROLES.items() if card.closed]
    core, pool = [], [key for key in ROLES if key not in closed]
    if random.random() < 0.25:
        core = [random.choice(closed)]
        pool = random.choice(boards.may_stand_with(core[0]))
    special = [key for key in pool if not ROLES[key].repeats]
    while True:
        players = random.randint(boards.FEWEST_PLAYERS, boards.MOST_PLAYERS)
        cards = core + random.sample(special, min(len(special), random.randint(1, players - 1)))
        cards += [ROLES[key].needs for key in cards if ROLES[key].needs and ROLES[key].needs not in cards]
        cards += ["werewolf"] * (players // 3 - sum(ROLES[key].team.is_wolf for key in cards))
        cards += ["villager"] * (players - player_count(cards))
        try:
            boards.check_board(cards)
        except RefusedError:
            continue
        return tuple(cards)


def smallest_board(*keys: str) -> tuple[str, ...]:
    """A valid deal in seat order and then its spares: a villager, two werewolves, these cards, and what they need."""
    cards = ["villager", "werewolf", "werewolf", *keys]
    cards += [ROLES[key].needs for key in keys if ROLES[key].needs and ROLES[key].needs not in cards]
    cards += ["villager"] * (boards.FEWEST_PLAYERS - len(cards))
    return (*cards, *("villager", "werewolf", "hunter")[: spare_count(cards)])


def board_for(key: str, *companions: str) -> tuple[str, ...]:
    """A small board with this card and its companions or, for a closed card, its first preset."""
    if ROLES[key].closed:
        return next(preset.cards for preset in PRESETS.values() if key in preset.cards)
    return smallest_board(key, *(other for other in companions if other != key))


def declared_beside(card, of_type) -> set[str]:
    """The keys of the verbs or kinds of event that a role's module has."""
    return {value.key for value in vars(sys.modules[card.__module__]).values() if isinstance(value, of_type)}


def boards_with_every_role() -> list[Preset]:
    """Every preset, and a board with no key for each role that is in none."""
    named = {card for preset in PRESETS.values() for card in preset.cards}
    return [*PRESETS.values(), *(Preset("", "", smallest_board(key), {}) for key in ROLES if key not in named)]


def random_rules(random: Random, **fixed) -> HouseRules:
    return HouseRules.load({key: random.choice(list(rule.values)) for key, rule in RULES.items()} | fixed)


def new_game(random: Random, cards=None, rules=None) -> Game:
    """On a random board and under random house rules, unless they are given. Rules that the cards bar are dropped."""
    deal = boards.shuffle(cards or random_board(random), random)
    rules = rules or random_rules(random)
    barred = {key: False for key in BOARD_RULES if boards.strangers_to(key, deal.seats + deal.spares)}
    return Game(deal, HouseRules(**rules.changes() | barred), random.getrandbits(32))


def preset_game(random: Random, key: str) -> Game:
    return new_game(random, PRESETS[key].cards, HouseRules.load(PRESETS[key].rules))


def rebuilt(game: Game, commands=None) -> Game:
    """The same game from its commands, or from other ones: a prefix is an undo."""
    return Game(game.deal, game.rules, game.seed, game.commands if commands is None else commands)


def next_command(game: Game, random: Random, mix: Mix = LIVELY) -> Command:
    """A command that is legal now."""
    command = _choose(game, random, mix)._replace(minute=random.randrange(60), flow=NEWEST_FLOW)
    return command._replace(holds_dusk=bool(mix.early_endings) and random.random() < 0.1)


def _choose(game: Game, random: Random, mix: Mix) -> Command:
    if random.random() < mix.corrections:
        correction = random.choice(game.corrections())
        if correction.verb.key != "end" or random.random() < mix.endings:
            return at_random(correction, random)
    if mix.departures and random.random() < mix.departures and (ways := game.departures()):
        return at_random(random.choice(ways), random)
    rate = 0.5 if game.public.step == "day_end" else mix.early_endings
    if rate and random.random() < rate and (ways := game.early_endings()):
        return at_random(ways[0] if random.random() < 0.7 else random.choice(ways), random)
    prompts = game.prompts()
    if random.random() < mix.timeouts:
        return random.choice([prompt for prompt in prompts if prompt.seat == JUDGE and prompt.interrupt]).answer()
    interrupts = [prompt for prompt in prompts if prompt.interrupt and prompt.seat != JUDGE]
    if interrupts and random.random() < mix.interrupts:
        return at_random(random.choice(interrupts), random)
    awaited = [prompt for prompt in prompts if not prompt.interrupt]
    for_pack = [prompt for prompt in awaited if prompt.seat == JUDGE]
    if for_pack and random.random() < mix.judge_for_pack:
        return at_random(for_pack[0], random)
    seated = [prompt for prompt in awaited if prompt.seat != JUDGE]
    if not seated:
        assert game.public.pace is not Pace.ANSWERS, "a step that waits for answers asks nobody"
        return Command("next")
    prompt = random.choice(seated)
    return at_random(prompt, random)._replace(tentative=prompt.joint and random.random() < mix.tentative)


def moves(game: Game, random: Random, mix: Mix = LIVELY) -> Iterator[Command]:
    """Plays to the end, yielding each command just before it is pushed."""
    for _ in range(MOST_COMMANDS):
        if game.over:
            return
        command = next_command(game, random, mix)
        yield command
        game.push(command)
    raise AssertionError("the game does not end")


def play(game: Game, random: Random, mix: Mix = LIVELY) -> Game:
    for _command in moves(game, random, mix):
        pass
    return game
