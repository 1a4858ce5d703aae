from ..scenario import Scenario

BOARD = "wolf wolf radiant_earl witch dreamweaver - - - -"


def second_night():
    return Scenario(BOARD).night((5, "dream", 6)).finish_day()


def test_the_shield_stops_a_second_dream_and_agrees_with_the_antidote():
    assert second_night().dawn((5, "dream", 6)) == [6]
    assert second_night().dawn((5, "dream", 6), (3, "shield", 6)) == []
    assert second_night().dawn((5, "dream", 8), (3, "shield", 7), (4, "save"), kill=7) == []


def test_it_lasts_one_night_and_names_neither_him_nor_the_last_seat():
    game = second_night().night((5, "dream", 8), (3, "shield", 7))
    game.exile(6)
    assert game.finish_day().until_asked(3, "shield").candidates == (1, 2, 4, 5, 8, 9)
    assert game.dawn((5, "dream", 9), kill=7) == [7]
