from ..scenario import Scenario

BOARD = "stuttering_judge wolf wolf seer - - - -"


def test_he_calls_one_second_vote_without_showing_who_or_when():
    game = Scenario(BOARD).night()
    game.exile(5)
    before = game.until("pause_after_exile").public
    game.do(1, "second_vote")
    assert game.public == before
    game.next()
    assert game.step == "vote"
    game.exile(2)
    game.night().exile(6)
    assert (game.dead, game.until_asked(1, "second_vote")) == ({2, 5, 6}, None)


def test_a_vote_that_exiles_nobody_gives_him_no_chance():
    game = Scenario(BOARD).night()
    assert game.until_asked(1, "second_vote") is None
