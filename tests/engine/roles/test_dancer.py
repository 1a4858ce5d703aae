import pytest

from ..scenario import Scenario

BOARD = "dancer wolf wolf witch - - - -"


@pytest.mark.parametrize(("three", "dead"), [((2, 5, 6), [2]), ((2, 3, 5), [5]), ((4, 5, 6), [])])
def test_the_odd_one_out_dies(three, dead):
    assert Scenario(BOARD).night().dawn((1, "dance", *three)) == dead


def test_when_he_dances_too_neither_wolves_nor_poison_kill_him():
    assert Scenario(BOARD).night().dawn((1, "dance", 1, 5, 6), (4, "poison", 1), kill=5) == []


def test_a_dance_that_times_out_is_drawn_and_nobody_dances_twice():
    game = Scenario(BOARD).night().night()
    [danced] = (act["to"] for act in game.notes(1, "acted"))
    assert not set(danced) & set(game.until("night").until_asked(1, "dance").candidates)
