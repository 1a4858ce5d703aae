from ..scenario import Scenario

BOARD = "white_cat wolf wolf wolf_beauty bear_tamer - - -"


def test_a_day_with_no_vote_does_not_count_but_a_vote_that_is_cut_short_does():
    game = Scenario(BOARD)
    assert (game.dawn(kill=1), game.shown) == ([], {1: "white_cat"})
    game.do(2, "self_destruct")
    assert game.dawn(kill=1) == []
    game.vote({1: 6, 5: 7})
    game.do(3, "self_destruct")
    assert game.finish_day().dead == {1, 2, 3}


def test_he_outlives_even_the_charm():
    game = Scenario(BOARD).night((4, "charm", 1))
    game.exile(4)
    assert (game.finish_day().dead, game.shown) == ({4}, {1: "white_cat"})


def test_the_judge_puts_him_out_at_once():
    game = Scenario(BOARD).night().until("speech")
    game.judge("put_out", 1)
    assert (game.dead, game.shown) == ({1}, {})
