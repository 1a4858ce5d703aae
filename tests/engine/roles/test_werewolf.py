from ..scenario import Scenario

BOARD = "wolf wolf seer witch - - -"


def test_wolves_know_each_other_and_may_kill_one_of_their_own():
    game = Scenario(BOARD)
    assert game.notes(1, "pack") == game.notes(2, "pack") == [{"seats": [1, 2]}]
    assert game.dawn(kill=2) == [2]


def test_a_self_destruct_gives_short_last_words_and_ends_the_day_with_no_vote():
    game = Scenario(BOARD).night()
    game.act(1, "self_destruct")
    game.until("last_words", 1)
    assert game.public.timer == "blast_words"
    game.next()
    assert (game.step, game.dead, game.told("tally")) == ("night", {1}, [])
