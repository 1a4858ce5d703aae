from ..scenario import Scenario

BOARD = "angel wolf wolf seer witch - -"


def test_the_opening_vote_that_exiles_him_is_his_win():
    game = Scenario(BOARD, sheriff=True)
    game.exile(1)
    assert (game.result(), game.told("nightfall"), game.told("candidates")) == (("angel", [1]), [], [])


def test_he_wins_if_wolves_kill_him_in_night_1():
    game = Scenario(BOARD)
    game.dawn(kill=1)
    assert game.result() == ("angel", [1])


def test_poison_or_a_later_death_wins_him_nothing():
    poisoned, late = Scenario(BOARD), Scenario(BOARD).night()
    assert poisoned.dawn((5, "poison", 1)) == late.dawn(kill=1) == [1]
    assert poisoned.result() is late.result() is None
