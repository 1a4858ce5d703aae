import pytest

from ..scenario import Scenario

BOARD = "witch wolf wolf seer - - -"


def test_she_sees_the_victim_only_while_she_has_the_antidote():
    game = Scenario(BOARD)
    assert game.dawn((1, "save"), kill=5) == []
    assert game.dawn((1, "poison", 2), kill=6) == [2, 6]
    assert game.notes(1, "victim") == [{"seat": 5}]


def test_she_cannot_use_both_potions_in_a_night():
    game = Scenario(BOARD)
    game.act(0, "kill", 5)
    game.act(1, "save")
    assert game.until_asked(1, "poison") is None


def test_she_has_one_poison():
    game = Scenario(BOARD).night((1, "poison", 5))
    assert game.until("night").until_asked(1, "poison") is None


@pytest.mark.parametrize(("rule", "nights"), [("never", []), ("first_night", [1]), ("always", [1, 2])])
@pytest.mark.parametrize("night", [1, 2])
def test_saving_herself_is_a_house_rule(rule, nights, night):
    game = Scenario(BOARD, witch_self_save=rule)
    if night == 2:
        game.night().until("night")
    game.act(0, "kill", 1)
    assert bool(game.until_asked(1, "save")) == (night in nights)
