import pytest

from ..scenario import Scenario

BOARD = "big_bad_wolf wolf seer guard wild_child - - - -"


def test_he_mauls_a_second_player_outside_the_pack():
    game = Scenario(BOARD)
    game.act(0, "kill", 6)
    assert game.until_asked(1, "maul").candidates == (3, 4, 5, 7, 8, 9)
    assert game.dawn((1, "maul", 7)) == [6, 7]


def test_the_guard_stops_a_maul():
    assert Scenario(BOARD).dawn((1, "maul", 7), (4, "guard", 7)) == []


@pytest.mark.parametrize(("exiled", "mauls"), [(2, False), (5, False), (6, True)])
def test_the_death_of_a_wolf_or_a_wolfs_wild_child_ends_it(exiled, mauls):
    game = Scenario(BOARD).night((5, "follow", 2))
    game.exile(exiled)
    assert bool(game.until("night").until_asked(1, "maul")) == mauls
