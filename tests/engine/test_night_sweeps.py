"""A night gives nothing away by its shape, and does the same whichever way it is run."""

import json
from collections import defaultdict
from random import Random

import pytest

from games.engine import sheets
from tests.depth import seeds

from . import driver
from .driver import LIVELY, new_game, random_rules


@pytest.mark.slow
def test_both_ways_of_running_the_night_give_the_same_outcome():
    for seed in seeds(60, 1000):
        random = Random(seed)
        cards = driver.random_board(random)
        # Only with eyes closed can a girl who did not say that she peeks be caught.
        ways = ["together", "in_turn"] if "little_girl" in cards else random.sample(["together", "in_turn"], 2)
        game = driver.play(new_game(random, cards, random_rules(random, night=ways[0])), random)
        sheet = sheets.export(game.deal, game.rules, game.seed, game.events)
        sheet["rules"]["night"] = ways[1]
        other = sheets.replay(sheets.read(json.dumps(sheet).encode()))
        players = len(game.deal.seats)
        assert sheets.report(players, other.events) == sheets.report(players, game.events)
        assert [e for e in other.events if e.kind == "died"] == [e for e in game.events if e.kind == "died"]


@pytest.mark.slow
def test_steps_and_calls_depend_only_on_the_board_and_the_nights_number():
    for seed in seeds(20, 300):
        random = Random(seed)
        cards, rules, seen = driver.random_board(random), random_rules(random), defaultdict(set)
        for _deal in range(3):
            game, nights = new_game(random, cards, rules), defaultdict(dict)
            for _command in driver.moves(game, random):
                now = game.public
                if now.step == "night":
                    calls = now.script[-2:] if rules["night"] == "in_turn" else now.script[-1:]
                    nights[now.round][now.at] = now.title, now.timer, now.pace, calls
            for number, steps in nights.items():
                seen[number].add(tuple(steps.items()))
        assert {len(plans) for plans in seen.values()} <= {1}


@pytest.mark.slow
def test_together_every_living_seat_taps_through_the_same_shapes():
    steps = 0
    for seed in seeds(30, 500):
        random = Random(seed)
        game = new_game(random, rules=random_rules(random, night="together"))
        shapes, living = defaultdict(lambda: defaultdict(list)), {}
        for command in driver.moves(game, random, driver.CALM._replace(interrupts=LIVELY.interrupts)):
            now = game.public
            if now.step == "night" and command.seat:
                [prompt] = game.prompts(command.seat)
                shapes[now.moment][command.seat].append((bool(prompt.candidates), len(prompt.options)))
                living[now.moment] = {seat.seat for seat in now.seats if seat.alive}
        for moment, by_seat in shapes.items():
            assert by_seat.keys() == living[moment]
            assert len({tuple(taps) for taps in by_seat.values()}) == 1
        steps += len(shapes)
    assert steps > 200
