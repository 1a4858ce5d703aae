from ..scenario import Scenario

BOARD = "order_prince wolf wolf seer - - -"


def test_he_overturns_one_vote_and_speaks_uninterrupted():
    game = Scenario(BOARD).night()
    game.exile(4)
    game.do(1, "overturn")
    assert (game.public.speaker, game.shown, game.asked("self_destruct")) == (1, {1: "order_prince"}, [])
    game.exile(2)
    assert game.night().dead == {2}
    assert game.until_asked(1, "overturn") is None


def test_his_pause_comes_after_he_is_out():
    game = Scenario(BOARD).night(kill=1)
    game.exile(5)
    assert game.step == "pause_tally"
