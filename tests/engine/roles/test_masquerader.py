from ..scenario import Scenario

BOARD = "masquerader dancer wolf wolf - - - -"


def test_he_learns_who_dances_before_he_gives_the_mask():
    game = Scenario(BOARD).night().until("night")
    game.act(2, "dance", 5, 6, 7)
    game.act(1, "probe", 5)
    assert game.learned(1, "probed") == [(5, "dancing")]
    assert "dances tonight" in game.prompt(1, "mask").ask.text
    assert game.dawn((1, "mask", 6)) == [6]


def test_each_power_has_its_own_seat_that_it_may_not_repeat():
    game = Scenario(BOARD).night().night((2, "dance", 2, 5, 6), (1, "probe", 7), (1, "mask", 8)).until("night")
    assert [{7, 8} & set(game.until_asked(1, verb).candidates) for verb in ("probe", "mask")] == [{8}, {7}]
