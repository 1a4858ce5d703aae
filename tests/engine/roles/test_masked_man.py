import pytest

from ..scenario import Scenario

BOARD = "masked_man wolf wolf hunter dreamweaver - - -"


def wounded(**rules):
    game = Scenario(BOARD, **rules)
    assert game.dawn((5, "dream", 8), kill=1) == []
    assert game.notes(1, "wounded")
    return game


def test_he_leaves_as_his_own_speech_ends_with_no_last_words():
    game = wounded().until("speech", at=1)
    assert game.dead == set()
    game.next()
    assert (game.dead, game.finish_day().today["last_words"]) == ({1}, [])


@pytest.mark.parametrize("debate", ["in_order", "free"])
def test_a_day_that_is_cut_short_still_takes_him(debate):
    game = wounded(debate=debate)
    game.do(2, "self_destruct")
    assert game.finish_day().dead == {1, 2}


def test_a_second_dream_only_wounds_him():
    game = Scenario(BOARD).night((5, "dream", 1))
    assert (game.dawn((5, "dream", 1)), game.until("vote").dead) == ([], {1})
