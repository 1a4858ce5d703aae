from ..scenario import Scenario

BOARD = "wolf rusty_knight - wolf wolf witch - seer"


def test_the_nearest_surviving_wolf_on_his_left_dies_a_day_later():
    game = Scenario(BOARD)
    assert game.dawn((6, "poison", 4), kill=2) == [2, 4]
    assert game.dawn() == []
    game.finish_day()
    assert (game.today["out"], game.today["last_words"], game.causes(5)) == ([5], [5], ["rust"])


def test_poison_leaves_no_wound():
    assert Scenario(BOARD).night((6, "poison", 2)).night().finish_day().dead == {2}
