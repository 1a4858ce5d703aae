"""开枪状态: the house rule that wakes the cards that shoot every night."""

import pytest

from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE

from .scenario import Scenario

BOARD = "hunter wolf_king wolf witch seer - - - -"
RULES = {"night": "in_turn", "shot_status": True}


def statuses(game, seat):
    return [note["may"] for note in game.notes(seat, "shot_status")]


def calls(game):
    """Who is called in the coming night, in order."""
    game.until("night")
    called = []
    while game.step == "night":
        called.append(game.public.title.text)
        game.next()
    return called


@pytest.mark.parametrize(("poisoned", "hunter", "wolf_king"), [(1, False, True), (2, True, False), (6, True, True)])
def test_each_is_shown_whether_the_night_has_barred_his_own_shot(poisoned, hunter, wolf_king):
    game = Scenario(BOARD, **RULES).night((4, "poison", poisoned), kill=1)
    assert (statuses(game, 1), statuses(game, 2), statuses(game, 3)) == ([hunter], [wolf_king], [])


def test_being_shown_changes_nothing():
    game = Scenario(BOARD, **RULES)
    assert game.dawn(kill=1) == [1]
    game.do(1, "shoot", 3)
    assert game.dead == {1, 3}


def test_the_last_wolf_is_shown_that_he_may_not():
    assert statuses(Scenario("hunter wolf_king witch seer - -", **RULES).night(), 2) == [False]


def test_they_are_called_once_every_night_dead_or_alive():
    game = Scenario(BOARD, **RULES)
    first = calls(game)
    assert first[-2:] == ["Hunter", "Wolf King"]
    assert first.count("Hunter") == 1
    game.exile(1)
    assert calls(game) == first


def test_the_judge_is_told_which_way_to_point_her_thumb():
    game = Scenario(BOARD, **RULES).until("night")
    game.act(4, "poison", 1)
    for signal in "Show {seat} a thumb down.", "Show {seat} a thumb up.":
        game.next()
        assert [line.text for line in game.game.view_for(JUDGE).secrets.aside] == [signal]


def test_rules_stored_before_it_existed_leave_it_off():
    assert not HouseRules.load({"night": "in_turn", "last_words": "club"})["shot_status"]
    game = Scenario(BOARD, night="in_turn")
    assert ("Wolf King" in calls(game), "Hunter" in calls(game), game.told("shot_status")) == (False, False, [])
