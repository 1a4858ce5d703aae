"""The turning child, the mechanical wolf's options and a first night with no kill, where they meet other cards."""

import pytest

from games.engine.house_rules import HouseRules

from .scenario import Scenario


def test_a_rule_that_a_role_declares_works_like_any_other():
    rules = HouseRules(sheriff=False, wild_child_turns="model_out", psychic_may_repeat=True)
    assert rules.changes() == {"sheriff": False, "wild_child_turns": "model_out"}
    assert rules == HouseRules(**rules.dump()) == HouseRules.load(rules.changes()) != HouseRules(sheriff=False)
    assert (rules["sheriff"], rules["wild_child_turns"], rules["raven_votes"]) == (False, "model_out", 2)


def test_a_turning_child_keeps_the_game_alive_but_the_last_wolf_still_has_no_shot():
    game = Scenario("wild_child wolf_king seer witch - - -", wild_child_turns="model_out").night((1, "follow", 2))
    game.exile(2)
    assert (game.result(), game.step, game.prompt(2, "shoot")) == (None, "pause_death", None)
    assert game.until("night").until_asked(1, "kill")


def test_a_turned_child_joins_the_pack_before_a_lone_wolf_can_inherit_it():
    game = Scenario("wild_child wolf gargoyle seer - - -", wild_child_turns="model_exiled").night((1, "follow", 2))
    game.exile(2)
    assert game.until("night").asked("kill") == [0, 1]


@pytest.mark.parametrize("night", ["together", "in_turn"])
def test_the_mechanical_wolf_reads_as_learnt_that_very_night(night):
    game = Scenario("mechanical_wolf wolf seer - - -", night=night, mechanical_reads_as_learnt=True)
    assert game.night((3, "check", 1), (1, "learn", 4)).learned(3) == [(1, "good")]


def test_a_witch_whom_the_mechanical_wolf_guards_is_not_harmed_by_her_own_poison():
    game = Scenario("mechanical_wolf wolf witch guard - - -", mechanical_guard_bounces=True).night((1, "learn", 4))
    assert game.dawn((1, "guard", 3), (3, "poison", 3)) == []


def test_the_limit_on_repeated_checks_does_not_count_the_seat_that_he_learnt_from():
    game = Scenario("mechanical_wolf wolf psychic - - -", psychic_may_repeat=False).night((1, "learn", 3))
    assert 3 not in game.night((1, "check", 3)).until("night").until_asked(1, "check").candidates


@pytest.mark.parametrize(("seat", "verb"), [(0, "kill"), (0, "spot"), (1, "maul")])
def test_with_no_kill_on_night_1_no_wolf_attacks_until_night_2(seat, verb):
    game = Scenario("big_bad_wolf wolf little_girl seer - - -", night="in_turn", first_night_kill=False)
    assert game.until_asked(seat, verb) is None
    assert game.until("night").until_asked(seat, verb)
