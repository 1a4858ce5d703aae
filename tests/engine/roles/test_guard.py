import pytest

from ..scenario import Scenario

BOARD = "guard wolf wolf witch - - -"


def test_he_stops_the_pack_but_not_on_one_seat_two_nights_running():
    game = Scenario(BOARD)
    assert game.dawn((1, "guard", 1), kill=1) == []
    assert game.until("night").until_asked(1, "guard").candidates == (2, 3, 4, 5, 6, 7)
    game.night()
    assert game.dawn((1, "guard", 1), kill=1) == []


def test_he_does_not_stop_poison():
    assert Scenario(BOARD).dawn((1, "guard", 5), (4, "poison", 5)) == [5]


@pytest.mark.parametrize(("rule", "dead"), [(True, [5]), (False, [])])
def test_guarded_and_saved(rule, dead):
    assert Scenario(BOARD, guard_and_antidote_kill=rule).dawn((1, "guard", 5), (4, "save"), kill=5) == dead
