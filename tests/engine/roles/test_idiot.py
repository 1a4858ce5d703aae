from ..scenario import Scenario

BOARD = "idiot wolf wolf seer - - -"


def test_an_exiled_idiot_stays_with_no_last_words_turn_or_vote():
    game = Scenario(BOARD).night()
    game.exile(1)
    game.do(1, "reveal")
    assert (game.dead, game.shown, game.today["last_words"]) == (set(), {1: "idiot"}, [])
    game.night().until("vote")
    assert 1 not in {*game.today["speakers"], *game.asked("vote"), *game.prompt(2, "vote").candidates}


def test_a_timeout_reveals_him_and_a_pass_does_not():
    timed_out, passed = Scenario(BOARD).night(), Scenario(BOARD).night()
    timed_out.exile(1)
    passed.exile(1)
    passed.decline(1, "reveal")
    assert (timed_out.finish_day().dead, passed.finish_day().dead) == (set(), {1})


def test_a_revealed_sheriff_has_to_give_up_the_badge():
    game = Scenario(BOARD, sheriff=True).night()
    game.run(1)
    game.exile(1)
    game.do(1, "reveal")
    assert game.prompt(1, "badge").candidates == (2, 3, 4, 5, 6, 7)
