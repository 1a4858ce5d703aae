from ..scenario import Scenario


def test_he_has_one_poison_which_bars_the_shot_and_is_shown_no_victim():
    game = Scenario("poisoner wolf wolf hunter - - -")
    assert game.dawn((1, "poison", 4), kill=5) == [4, 5]
    assert (game.until_asked(4, "shoot"), game.notes(1, "victim")) == (None, [])
    assert game.until("night").until_asked(1, "poison") is None


def test_the_evil_knight_strikes_the_witch_before_him():
    game = Scenario("poisoner evil_knight wolf witch - - -")
    assert game.dawn((1, "poison", 2), (4, "poison", 2)) == [4]
