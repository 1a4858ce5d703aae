import pytest

from ..scenario import Scenario

BOARD = "wolf_king wolf hunter knight witch - - -"


def test_he_shoots_when_exiled_and_no_shot_on_his_board_shows_a_card():
    game = Scenario(BOARD).night()
    game.exile(1)
    game.do(1, "shoot", 3)
    game.do(3, "shoot", 6)
    assert (game.dead, game.shown) == ({1, 3, 6}, {})


@pytest.mark.parametrize("move", [(1, "self_destruct"), (4, "duel", 1)])
def test_he_has_no_shot_after_a_self_destruct_or_a_duel(move):
    game = Scenario(BOARD).night()
    game.act(*move)
    assert (game.step, game.asked("shoot")) == ("last_words", [])


def test_the_last_wolf_has_no_shot():
    game = Scenario("wolf_king piper seer - - -").night()
    game.exile(1)
    assert (game.step, game.asked("shoot")) == ("pause_death", [])
