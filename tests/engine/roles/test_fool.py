from ..scenario import Scenario


def test_an_exiled_fool_has_last_words_and_keeps_his_turn_but_not_his_vote():
    game = Scenario("fool wolf wolf seer - - -").night()
    game.exile(1)
    game.do(1, "reveal")
    assert (game.step, game.public.speaker, game.dead) == ("last_words", 1, set())
    game.night().until("vote")
    assert 1 in game.today["speakers"]
    assert 1 not in game.asked("vote")
