import pytest

from .scenario import Scenario


@pytest.mark.parametrize("victims", [(3, 4), (5, 6)], ids=["gods", "villagers"])
@pytest.mark.parametrize(("rule", "result"), [("side", ("wolves", [1, 2])), ("all", None)])
def test_killing_one_class_wins_only_by_side(victims, rule, result):
    game = Scenario("wolf wolf seer witch - -", victory=rule)
    for seat in victims:
        game.dawn(kill=seat)
    assert game.result() == result


def test_killing_everyone_wins_by_all():
    game = Scenario("wolf wolf seer witch - -", victory="all")
    for seat in 3, 4, 5, 6:
        game.dawn(kill=seat)
    assert game.result() == ("wolves", [1, 2])


def test_the_good_win_with_their_dead_and_nobody_speaks_afterwards():
    game = Scenario("wolf seer witch - - -").night().night(kill=4)
    game.exile(1)
    assert (game.result(), game.told("last_words"), game.game.prompts()) == (("good", [2, 3, 4, 5, 6]), [], [])


def test_the_wolves_knife_comes_first():
    game = Scenario("wolf witch - - - -")
    assert game.dawn((2, "poison", 1), kill=2) == [1, 2]
    assert game.result() == ("wolves", [1])


def test_the_last_god_has_no_shot():
    game = Scenario("wolf hunter - - - -")
    game.dawn(kill=2)
    assert (game.asked("shoot"), game.result()) == ([], ("wolves", [1]))


def test_a_class_that_never_had_a_member_is_ignored():
    game = Scenario("wolf wolf - - - -")
    assert (game.dawn(kill=3), game.result()) == ([3], None)


def test_nothing_is_decided_while_the_night_is_unannounced():
    game = Scenario("wolf seer - - - -", sheriff=True).night(kill=2)
    game.run(3, 4)
    game.do(1, "self_destruct")
    assert game.result() is None
    assert game.finish_day().result() == ("wolves", [1])


def test_mixed_lovers_keep_both_camps_from_winning():
    game = Scenario("cupid wolf wolf seer - -").night((1, "link", 2, 5), kill=4)
    game.exile(2)
    assert (game.today["dawn"], game.result()) == ([4], ("wolves", [3]))


def test_the_game_is_void_when_day_20_would_dawn():
    game = Scenario("wolf seer - - - -").until("verdict")
    assert (game.result(), game.told("nightfall")[-1], game.told("daybreak")[-1]) == (
        ("void", []),
        {"n": 20},
        {"n": 19},
    )
