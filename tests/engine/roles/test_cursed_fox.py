from ..scenario import Scenario

BOARD = "cursed_fox wolf seer witch - -"


def test_wolves_cannot_kill_it_but_the_seer_does():
    game = Scenario(BOARD)
    assert [game.dawn(kill=1), game.dawn((3, "check", 1))] == [[], [1]]
    assert game.learned(3) == [(1, "good")]


def test_it_steals_a_camps_victory():
    game = Scenario(BOARD).night()
    game.exile(2)
    assert game.result() == ("cursed_fox", [1])
