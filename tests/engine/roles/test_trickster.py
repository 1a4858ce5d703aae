import pytest

from games.engine.words import RefusedError

from ..scenario import Scenario

BOARD = "trickster wolf seer witch magician order_prince - - - -"


def test_the_table_hears_only_who_leaves_and_nothing_before_that():
    tricked, plain = Scenario(BOARD).night((1, "trick", 2, 7)), Scenario(BOARD).night()
    for game in tricked, plain:
        game.exile(2)
    assert tricked.public == plain.public
    tricked.next()
    assert (tricked.dead, tricked.public.script[0].text) == ({7}, "{seat} is exiled.")


def test_it_stands_when_he_has_left_and_is_gone_the_next_day():
    game = Scenario(BOARD).night((1, "trick", 7, 8), (4, "poison", 1))
    game.exile(7)
    game.finish_day().exile(7)
    assert game.finish_day().dead == {1, 7, 8}


def test_a_swap_of_one_of_its_seats_moves_nothing_and_one_of_both_cancels_both():
    for pair, dawn, exiled in ((7, 9), [9], 8), ((8, 7), [7], 8):
        game = Scenario(BOARD)
        assert game.dawn((5, "swap", *pair), (1, "trick", 7, 8), kill=7) == dawn
        game.exile(7 if dawn == [9] else 8)
        assert game.finish_day().dead == {*dawn, exiled}


def test_after_a_pass_he_must_play_it_and_a_timeout_draws_it():
    game = Scenario(BOARD).night().finish_day()
    assert not game.until_asked(1, "trick").may_pass
    with pytest.raises(RefusedError):
        game.decline(1, "trick")
    game.night().finish_day()
    assert (game.until_asked(1, "trick").may_pass, len(game.prompt(1, "trick").candidates)) == (True, 8)
