"""No pause is held that no card on the board could use, and two in a row are held as one."""

from random import Random

import pytest

from games.engine import boards
from games.engine.flow_versions import FIRST_FLOW, NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.prompts import Command
from games.engine.roles import ROLES
from tests.depth import sample, seeds

from . import driver
from .scenario import Scenario
from .silent_bot import Bot
from .test_sweeps import assert_sheet_agrees

STANDARD = "wolf wolf hunter idiot seer - - - -"


def pauses(game):
    """Lets time run out until somebody speaks or night falls, and returns the pauses on the way."""
    held = []
    while game.step.startswith("pause"):
        held.append((game.step, game.public.at))
        game.next()
    return held


def exiling(seats, seat, *acts, **rules):
    game = Scenario(seats, **rules).night(*acts)
    game.exile(seat)
    return game


@pytest.mark.parametrize("seat", [1, 3, 6])
def test_one_pause_stands_between_an_exile_and_his_last_words(seat):
    game = exiling(STANDARD, seat)
    assert (pauses(game), game.step, game.dead) == ([("pause_exile", seat)], "last_words", {seat})


def test_a_match_of_the_first_flow_keeps_both_pauses():
    assert pauses(exiling(STANDARD, 6, flow=FIRST_FLOW)) == [("pause_exile", 6), ("pause_death", 6)]


def test_that_pause_looks_the_same_whoever_is_exiled():
    games = [exiling(f"{card} wolf wolf {others} seer - - -", 1) for card, others in
             (("hunter", "idiot -"), ("idiot", "hunter -"), ("-", "hunter idiot"))]  # fmt: skip
    assert games[0].public == games[1].public == games[2].public
    assert games[0].prompt(1, "shoot").candidates == games[2].prompt(1, "wait").candidates == tuple(range(2, 10))


def test_the_hunter_shoots_in_it_and_the_shot_follows_his_leaving():
    game = exiling(STANDARD, 3)
    kinds = [event.kind for event in game.do(3, "shoot", 1) if event.kind in ("died", "shot")]
    assert (kinds, game.dead, pauses(game)) == (["died", "shot", "died"], {1, 3}, [("pause_death", 1)])


def test_the_idiot_stays_in_it_or_leaves_with_no_second_pause():
    stays, leaves = exiling(STANDARD, 4), exiling(STANDARD, 4)
    stays.next()
    leaves.decline(4, "reveal")
    assert (stays.dead, stays.shown) == (set(), {4: "idiot"})
    assert (pauses(leaves), leaves.dead) == ([("pause_exile", 4)], {4})


def test_an_exile_that_ends_the_game_has_no_shot():
    game = Scenario("wolf hunter idiot - - -")
    game.dawn(kill=3)
    game.exile(2)
    game.do(2, "shoot", 1)
    assert (game.result(), game.told("shot")) == (("wolves", [1]), [])


@pytest.mark.parametrize(("target", "asked_again"), [(1, False), (6, True), (None, True)])
def test_an_exile_whose_lover_follows_him_is_asked_again_unless_his_shot_stands(target, asked_again):
    game = exiling("wolf wolf hunter idiot cupid - - - -", 3, (5, "link", 3, 6))
    if target:
        game.do(3, "shoot", target)
    else:
        game.next()
    assert (game.asked("shoot"), 1 in game.dead) == ([3] if asked_again else [], not asked_again)


@pytest.mark.parametrize(
    ("gods", "held"),
    [("seer witch", False), ("seer knight", False), ("idiot mechanical_wolf", False), ("seer hunter", True)],
)
def test_a_nights_victim_has_a_pause_only_if_a_card_on_the_board_could_use_it(gods, held):
    game = Scenario(f"wolf wolf {gods} - - - -")
    game.dawn(kill=5)
    assert pauses(game) == [("pause_death", 5)] * held


@pytest.mark.parametrize("wolf", ["wolf", "wolf_king"])
def test_a_self_destruct_is_followed_by_no_pause(wolf):
    game = Scenario(f"{wolf} wolf hunter seer - - - -").night()
    game.act(1, "self_destruct")
    assert game.step == "last_words"


@pytest.mark.parametrize("may_shoot", [False, True])
def test_a_player_who_is_taken_along_has_a_pause_only_where_he_might_shoot(may_shoot):
    game = Scenario("white_wolf_king wolf hunter seer - - - -", taken_may_shoot=may_shoot).night()
    game.act(1, "self_destruct", 5)
    assert pauses(game) == [("pause_death", 5)] * may_shoot


@pytest.mark.parametrize("target", [1, 5])
def test_whoever_falls_in_a_duel_has_no_pause(target):
    game = Scenario("wolf_king wolf hunter knight - - - -").night()
    game.act(4, "duel", target)
    assert game.step == "last_words"


@pytest.mark.parametrize(("victim", "held"), [(3, True), (5, False)])
def test_a_card_that_is_shown_on_death_has_a_pause_only_if_it_could_use_one(victim, held):
    game = Scenario(STANDARD, reveal_on_death=True)
    game.dawn(kill=victim)
    assert pauses(game) == [("pause_death", victim)] * held


@pytest.mark.parametrize("preset", sample(PRESETS, 4))
@pytest.mark.slow
def test_every_pause_after_a_death_is_declared_by_a_card_on_the_board(preset):
    """One that was held only because its player had a real question would give his card away."""
    for seed in seeds(2, 4):
        random = Random(seed)
        rules = HouseRules.load(PRESETS[preset].rules | {"reveal_on_death": seed == 0})
        game = Game(boards.shuffle(PRESETS[preset].cards, random), rules, seed)
        cards = [ROLES[key] for key in PRESETS[preset].cards]
        while not game.over:
            if game.public.step == "pause_death":
                assert any(card.might_act_on_dying(game._table, game.public.at) for card in cards)
            seats = [prompt.seat for prompt in game.prompts() if prompt.seat and not prompt.interrupt]
            command = seats and Bot(game.view_for(seats[0]), random).answer()
            game.push((command or Command("next"))._replace(flow=NEWEST_FLOW))


@pytest.mark.slow
def test_a_shot_that_is_chosen_in_an_exiles_pause_comes_out_the_same_from_the_sheet():
    cards = ("werewolf", "wolf_king", "wolf_beauty", "hunter", "idiot", "cupid", "villager", "villager", "villager")
    shots = 0
    for seed in seeds(40, 600):
        random = Random(seed)
        game = driver.new_game(random, cards)
        for command in driver.moves(game, random, driver.CORRECTED):
            shots += (game.public.step, command.verb, command.passed) == ("pause_exile", "shoot", False)
        assert_sheet_agrees(game)
    assert shots >= 3
