import pytest

from ..scenario import Scenario

BOARD = "wolf_sorcerer wolf magician seer witch hunter - - - -"


@pytest.mark.parametrize("night", ["together", "in_turn"])
@pytest.mark.parametrize(("named", "landed"), [(7, 8), (8, 9), (9, 7), (10, 10)])
def test_an_act_is_moved_by_his_swap_and_then_by_the_magicians(named, landed, night):
    assert Scenario(BOARD, night=night).dawn((3, "swap", 7, 8), (1, "swap", 8, 9), kill=named) == [landed]


def test_he_names_each_seat_once_by_his_own_count():
    game = Scenario(BOARD).night((3, "swap", 7, 8), (1, "swap", 9, 10)).finish_day()
    assert game.until_asked(1, "swap").candidates == (1, 2, 3, 4, 5, 6, 7, 8)
