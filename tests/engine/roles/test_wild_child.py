import pytest

from ..scenario import Scenario

BOARD = "wild_child wolf wolf seer - - -"


def test_he_reads_good_and_wins_with_a_wolf_model():
    game = Scenario(BOARD)
    game.dawn((1, "follow", 2), (4, "check", 1), kill=4)
    assert (game.learned(4), game.result()) == ([(1, "good")], ("wolves", [1, 2, 3]))


@pytest.mark.parametrize(("keeps", "winners"), [(False, [2, 3]), (True, [1, 2, 3])])
def test_his_models_death_makes_him_a_villager_unless_the_house_says_otherwise(keeps, winners):
    game = Scenario(BOARD, wild_child_keeps_side=keeps).night((1, "follow", 2))
    game.exile(2)
    game.dawn(kill=4)
    assert game.result() == ("wolves", winners)
