from ..scenario import Scenario

BOARD = "wolf_beauty wolf hunter knight seer - - -"


def test_the_charmed_dies_with_her_and_cannot_shoot():
    game = Scenario(BOARD).night((1, "charm", 3))
    game.exile(1)
    assert (game.dead, game.until_asked(3, "shoot")) == ({1, 3}, None)


def test_a_duel_breaks_the_charm():
    game = Scenario(BOARD).night((1, "charm", 3))
    game.act(4, "duel", 1)
    assert game.dead == {1}


def test_she_is_not_prey_and_cannot_self_destruct():
    game = Scenario(BOARD)
    assert 1 not in game.until_asked(2, "kill").candidates
    assert game.until("speech").asked("self_destruct") == [2]
