from ..scenario import Scenario

BOARD = "awakened_gargoyle witch - seer - - hunter"


def test_the_convert_plays_night_1_as_a_good_player_and_is_told_after_it():
    game = Scenario(BOARD)
    assert game.until_asked(1, "convert").candidates == (2, 7)
    game.do(1, "convert", 2)
    game.act(4, "check", 2)  # The seer has let his own step run out, and checks in the witch's.
    assert (game.learned(4), game.notes(2, "turned")) == ([(2, "good")], [])
    assert game.night().notes(2, "turned") == [{"seat": 2, "wolf": True}]
    assert game.game.view_for(2).me.team.is_wolf


def test_the_convert_trades_his_ability_for_the_kill_and_never_self_destructs():
    game = Scenario(BOARD).night((1, "convert", 2))
    game.exile(1)
    assert game.until("night").prompt(2, "kill")
    assert game.until_asked(2, "poison") is None
    assert game.until("speech").prompt(2, "self_destruct") is None
