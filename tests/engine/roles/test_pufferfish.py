from ..scenario import Scenario

BOARD = "pufferfish wolf wolf wolf fox_cub - - -"


def test_she_takes_her_voters_in_the_vote_and_the_revote_together_with_the_exile():
    game = Scenario(BOARD).night()
    game.vote({2: 1, 5: 6})
    game.vote({3: 1, 5: 6, 7: 6})
    game.do(1, "burst")
    assert game.dead == {2, 3, 6}


def test_the_pause_comes_even_when_she_has_nothing_to_use():
    game = Scenario(BOARD).night()
    game.vote({})
    assert (game.step, game.asked("burst"), len(game.asked("wait"))) == ("pause_after_vote", [], 8)
