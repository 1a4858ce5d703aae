"""What holds for every game, checked on seeded random ones."""

import json
from collections import defaultdict
from random import Random

import pytest

from games.engine import sheets
from games.engine.events import Event
from games.engine.presets import PRESETS
from games.engine.prompts import Command
from games.engine.roles import ROLES
from games.engine.verbs import VERBS, Verb
from games.engine.words import RefusedError
from tests.depth import seeds

from . import driver
from .driver import CORRECTED, LIVELY, new_game, play, preset_game, rebuilt

BASE_BOARDS = [preset.cards for preset in PRESETS.values() if set(preset.cards) <= driver.BASE_ROLES]
DAY_STEPS = {
    *("deal", "run", "campaign", "campaign_tie", "last_call", "elect", "dawn", "order", "speech", "closing_speech"),
    *("discussion", "vote", "count", "tie_speech", "last_words", "badge", "floor", "verdict"),
    *("pause_death", "pause_before_dawn", "pause_tally", "pause_after_vote", "pause_exile", "pause_after_exile"),
}
WITH_ENDINGS = LIVELY._replace(early_endings=0.02)
MORE_GAMES = 1000


def through_json(value):
    return json.loads(json.dumps(value))


def assert_ends_and_replays(game):
    assert game.over
    assert game.events[-1].kind == "game_over"
    stored = through_json([command.dump() for command in game.commands])
    again = rebuilt(game, map(Command.load, stored))
    assert again.events == [Event.load(event) for event in through_json([event.dump() for event in game.events])]


def assert_sheet_agrees(game):
    sheet = sheets.export(game.deal, game.rules, game.seed, game.events)
    again = sheets.replay(sheets.read(json.dumps(sheet).encode()))
    players = len(game.deal.seats)
    assert sheets.report(players, again.events) == sheets.report(players, game.events)
    assert again.events[-1] == game.events[-1]


@pytest.mark.slow
def test_games_on_the_base_boards_end_and_replay():
    for seed in seeds(30, 1000):
        random = Random(seed)
        assert_ends_and_replays(play(new_game(random, random.choice(BASE_BOARDS)), random))


@pytest.mark.slow
def test_presets_and_custom_boards_end_and_replay_using_every_verb_and_role():
    games = [preset_game(Random(f"{key}{seed}"), key) for key in PRESETS for seed in seeds(1, 10)]
    games += [new_game(Random(seed)) for seed in seeds(120, 1500)]
    for number, game in enumerate(games):
        assert_ends_and_replays(play(game, Random(number), LIVELY if number % 4 else CORRECTED._replace(endings=0.3)))

    unused = VERBS.keys() - {command.verb for game in games for command in game.commands if not command.passed}
    # A verb that is open only in a rare position may need more games than the sample has.
    for seed in range(MORE_GAMES):
        makers = [key for key, card in ROLES.items() if unused & driver.declared_beside(card, Verb)]
        if unused != {"notice"}:
            random = Random(seed)
            board = driver.board_for(random.choice(makers), "seer") if makers else None
            game = play(new_game(random, board), random, LIVELY if makers else WITH_ENDINGS)
            unused -= {command.verb for command in game.commands if not command.passed}
    assert unused == {"notice"}  # Which only the server sends.
    assert {card for game in games for card in game.deal.seats} == ROLES.keys()
    assert {len(game.deal.seats) for game in games} == set(range(6, 19))


@pytest.mark.slow
def test_games_with_undos_and_corrections_end_and_replay():
    for seed in seeds(15, 600):
        random = Random(seed)
        game, history = new_game(random), {}
        for _ in range(driver.MOST_COMMANDS):
            history[len(game.commands)] = len(game.events), game.prompts()
            if random.random() < (0.5 if game.over else 0.01):
                kept = max(0, len(game.commands) - random.randint(1, 30))
                events, game = game.events, rebuilt(game, game.commands[:kept])
                assert (game.events, game.prompts()) == (events[: history[kept][0]], history[kept][1])
            elif game.over:
                break
            else:
                game.push(driver.next_command(game, random, CORRECTED))
        assert_ends_and_replays(game)


@pytest.mark.slow
def test_every_correction_is_made_in_every_step_and_the_game_goes_on():
    """Each time a step and a correction meet anew, a copy of the game takes that turning and is played out."""
    tried, times = defaultdict(int), len(seeds(1, 8))
    rare_steps = [PRESETS[key].cards for key in ("wheel_of_order", "animal_dream")] * 4
    for seed, board in enumerate([None] * len(seeds(60, 400)) + rare_steps):
        random = Random(seed)
        game = new_game(random, board)
        for _command in driver.moves(game, random):
            for prompt in game.corrections():
                if tried[game.public.step, prompt.verb.key] < times:
                    tried[game.public.step, prompt.verb.key] += 1
                    fork = Random(len(tried))
                    branch = rebuilt(game, [*game.commands, driver.at_random(prompt, fork)])
                    assert_sheet_agrees(play(branch, fork))

    steps = DAY_STEPS | {"night"}
    for verb in ("put_out", "end"):
        assert {step for step, made in tried if made == verb} == steps
    assert {step for step, made in tried if made == "set_badge"} == steps - {"verdict"}
    assert {step for step, made in tried if made == "give_floor"} == steps - {"deal", "night", "verdict", "floor"}
    assert {step for step, made in tried if made == "bring_back"} >= steps - {"deal", "campaign_tie"}
    assert {step for step, made in tried if made == "restart_vote"} == {"run", "elect", "vote"}


def test_a_refused_command_changes_nothing():
    refused = 0
    for seed in seeds(10, 150):
        random = Random(seed)
        game = new_game(random)
        while not game.over:
            legal = driver.next_command(game, random, CORRECTED)
            change = random.choice(
                [
                    {"verb": random.choice([*VERBS, "fly"])},
                    {"seat": random.randint(-1, 19)},
                    {"to": tuple(random.choices(range(-1, 20), k=random.randint(0, 3)))},
                    {"option": random.choice(["left", "good", "werewolf", "", None])},
                    {"passed": True},
                    {"tentative": True},
                ]
            )
            before = game.view_for(0), game.corrections(), len(game.commands)
            try:
                game.push(legal._replace(**change))
            except RefusedError:
                refused += 1
                assert (game.view_for(0), game.corrections(), len(game.commands)) == before
                game.push(legal)
        assert_ends_and_replays(game)
    assert refused > 500


@pytest.mark.parametrize("key", PRESETS)
@pytest.mark.slow
def test_a_preset_game_exports_as_a_sheet_with_the_same_result(key):
    for seed in seeds(1, 20):
        random = Random(f"{key}{seed}")
        assert_sheet_agrees(play(preset_game(random, key), random, LIVELY if seed % 2 else CORRECTED))


@pytest.mark.slow
def test_a_game_that_the_wolves_may_end_early_exports_as_a_sheet_with_the_same_result():
    endings = set()
    for seed in seeds(40, 1500):
        random = Random(seed)
        game = play(new_game(random), random, WITH_ENDINGS._replace(corrections=0.01 * (seed % 2)))
        assert_sheet_agrees(game)
        endings.add(game.events[-1].data["why"])
    assert endings > {"concession", "declaration"}


@pytest.mark.slow
def test_a_custom_game_exports_as_a_sheet_with_the_same_result():
    for seed in seeds(30, 2000):
        random = Random(seed)
        assert_sheet_agrees(play(new_game(random), random, CORRECTED if seed % 2 else LIVELY))
