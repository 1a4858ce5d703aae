import pytest

from ..scenario import Scenario

BOARD = "white_wolf_king wolf hunter seer - - - -"


@pytest.mark.parametrize("may_shoot", [False, True])
def test_he_takes_a_player_along_and_neither_has_last_words(may_shoot):
    game = Scenario(BOARD, taken_may_shoot=may_shoot).night()
    game.act(1, "self_destruct", 3)
    assert bool(game.until_asked(3, "shoot")) == may_shoot
    assert (game.finish_day().dead, game.today["last_words"]) == ({1, 3}, [])


def test_the_take_fails_if_he_died_in_the_unannounced_night():
    game = Scenario(BOARD, sheriff=True).night(kill=1)
    game.run(4, 5)
    game.do(1, "self_destruct", 4)
    assert (game.finish_day().dead, game.today["last_words"]) == ({1}, [1])


def test_the_last_wolf_takes_nobody():
    game = Scenario(BOARD).night(kill=2)
    assert game.until_asked(1, "self_destruct").candidates == ()
