from functools import cache
from random import Random

import pytest

from games.engine.presets import PRESETS
from games.engine.prompts import Command
from tests.depth import sample, seeds

from . import driver
from .scenario import Scenario
from .silent_bot import Bot


def played_by_bots(game, random):
    while not game.over:
        seats = [prompt.seat for prompt in game.prompts() if prompt.seat and not prompt.interrupt]
        game.push(Bot(game.view_for(random.choice(seats)), random).answer() if seats else Command("next"))
    return game


@cache
def standard_games():
    return [played_by_bots(driver.preset_game(Random(seed), "standard"), Random(seed)) for seed in range(30)]


def choices(game, seat):
    return [Bot(game.game.view_for(seat), Random(seed)).answer() for seed in range(20)]


@pytest.mark.parametrize("key", sample(PRESETS, 3))
@pytest.mark.slow
def test_bots_play_every_preset_to_a_winner(key):
    for seed in seeds(1, 20):
        game = played_by_bots(driver.preset_game(Random(seed), key), Random(seed))
        assert game.events[-1].data["winner"] != "void"


def test_bots_play_custom_boards_to_an_end():
    for seed in seeds(15, 400):
        assert played_by_bots(driver.new_game(Random(seed)), Random(seed)).events[-1].kind == "game_over"


@pytest.mark.slow
def test_either_camp_can_win():
    assert {game.events[-1].data["winner"] for game in standard_games()} == {"good", "wolves"}


def test_the_pack_kills_every_night_and_never_its_own():
    for game in standard_games():
        kills = [event.data["to"][0] for event in game.events if event.data.get("verb") == "kill"]
        assert len(kills) == sum(event.kind == "nightfall" for event in game.events)
        assert "werewolf" not in {game.deal.seats[seat - 1] for seat in kills}


def test_a_seer_votes_for_the_wolf_he_found_and_checks_somebody_new():
    game = Scenario("seer wolf wolf witch - - -").night((1, "check", 3))
    assert {choice.to for choice in choices(game.until("vote"), 1)} == {(3,)}
    assert (3,) not in {choice.to for choice in choices(game.until("night"), 1)}


def test_a_wolf_follows_the_packs_pick():
    game = Scenario("seer wolf wolf witch - - -").until("night")
    game.do(2, "kill", 6, tentative=True)
    assert {choice.to for choice in choices(game, 3)} == {(6,)}


def test_a_dreamweaver_does_not_dream_a_friend_to_death():
    game = Scenario("dreamweaver wolf wolf seer - - -", sheriff=True).night((1, "dream", 4))
    game.run(4)
    assert (4,) not in {choice.to for choice in choices(game.until("night"), 1)}


def test_a_bot_that_is_not_asked_says_nothing():
    assert choices(Scenario("seer wolf wolf witch - - -").night(), 1) == [None] * 20
