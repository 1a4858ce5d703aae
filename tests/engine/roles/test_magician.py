from ..scenario import Scenario

BOARD = "magician wolf wolf seer witch - - -"


def test_acts_land_on_the_other_seat_but_name_the_one_chosen():
    game = Scenario(BOARD)
    assert game.dawn((1, "swap", 2, 6), (4, "check", 6), kill=6) == [2]
    assert (game.learned(4), game.notes(5, "victim")) == ([(6, "wolf")], [{"seat": 6}])


def test_the_antidote_goes_where_the_kill_went_even_to_the_witch():
    assert Scenario(BOARD).dawn((1, "swap", 5, 6), (5, "save"), kill=6) == []


def test_each_seat_is_swapped_once_and_for_one_night():
    game = Scenario(BOARD).night((1, "swap", 1, 6)).until("night")
    assert game.prompt(1, "swap").candidates == (2, 3, 4, 5, 7, 8)
    assert game.dawn(kill=6) == [6]
