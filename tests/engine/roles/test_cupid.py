import pytest

from ..scenario import Scenario

BOARD = "cupid wolf wolf hunter seer - -"


def test_only_the_lovers_are_told_and_they_die_together():
    game = Scenario(BOARD)
    assert game.dawn((1, "link", 4, 6), kill=6) == [4, 6]
    assert [seat for seat in range(1, 8) if game.notes(seat, "lovers")] == [4, 6]
    assert (game.causes(4), game.causes(6), game.told("lovers_card")) == (["heartbreak"], ["kill"], [])


@pytest.mark.parametrize("rule", [False, True])
def test_a_heartbroken_hunter_shoots_only_by_house_rule(rule):
    game = Scenario(BOARD, heartbroken_may_shoot=rule).night((1, "link", 4, 6), kill=6)
    assert bool(game.until_asked(4, "shoot")) == rule


def test_house_rules_let_him_link_himself_and_show_the_cards():
    assert 1 not in Scenario(BOARD).until_asked(1, "link").candidates
    game = Scenario(BOARD, cupid_may_link_self=True, lovers_see_cards=True).night((1, "link", 1, 2))
    assert game.notes(1, "lovers_card") == [{"seat": 2, "role": "werewolf"}]


def test_lovers_of_different_camps_win_with_cupid_once_they_are_alone():
    game = Scenario("cupid wolf seer - - -").night((1, "link", 2, 3), kill=4)
    game.exile(5)
    game.dawn(kill=6)
    assert game.result() == ("lovers", [1, 2, 3])


def test_he_wins_with_the_wolves_if_both_lovers_are_wolves():
    game = Scenario("cupid wolf wolf seer - -")
    game.dawn((1, "link", 2, 3), kill=4)
    assert game.result() == ("wolves", [1, 2, 3])
