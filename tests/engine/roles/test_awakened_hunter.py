import pytest

from ..scenario import Scenario

BOARD = "awakened_hunter - wolf witch - - wolf -"


@pytest.mark.parametrize(("way", "wolf"), [("left", 3), ("right", 7)])
def test_even_poisoned_he_takes_the_nearest_wolf_that_way(way, wolf):
    game = Scenario(BOARD).night((4, "poison", 1))
    game.act(1, "pursue", way)
    assert (game.dead, game.shown) == ({1, wolf}, {1: "awakened_hunter"})


def test_anyone_else_who_dies_on_his_board_gets_a_decoy_of_the_same_shape():
    assert Scenario(BOARD).night(kill=2).until_asked(2, "wait").options == ("left", "right")
