from ..scenario import Scenario

BOARD = "awakened_wolf_beauty wolf witch guard - - -"


def test_by_day_she_shows_her_card_and_her_substitute_is_exiled():
    game = Scenario(BOARD).night((1, "bewitch", 5))
    game.exile(1)
    assert (game.dead, game.causes(5), game.shown) == ({5}, ["exile"], {1: "awakened_wolf_beauty"})
    assert game.night().until("night").until_asked(1, "bewitch") is None


def test_by_night_her_card_stays_hidden():
    game = Scenario(BOARD)
    assert (game.dawn((1, "bewitch", 5), (3, "poison", 1)), game.shown) == ([5], {})


def test_a_substitute_who_dies_with_her_does_not_save_her():
    assert Scenario(BOARD).dawn((1, "bewitch", 5), (3, "poison", 1), kill=5) == [1, 5]
