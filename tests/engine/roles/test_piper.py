from ..scenario import Scenario

BOARD = "piper wolf seer witch - -"


def test_the_enchanted_learn_of_each_other_and_are_not_offered_again():
    game = Scenario(BOARD).night((1, "enchant", 2, 3))
    assert (game.notes(3, "enchanted"), game.notes(4, "enchanted")) == ([{"seats": [2, 3]}], [])
    assert game.until("night").until_asked(1, "enchant").candidates == (4, 5, 6)


def test_he_wins_alone_when_the_last_one_is_enchanted():
    game = Scenario(BOARD).night((1, "enchant", 2, 3)).night((1, "enchant", 4, 5))
    game.dawn((1, "enchant", 6))
    assert game.result() == ("piper", [1])


def test_the_good_need_him_out():
    game = Scenario(BOARD).night()
    game.exile(2)
    assert game.result() is None
    game.dawn((4, "poison", 1))
    assert game.result() == ("good", [3, 4, 5, 6])


def test_after_a_swap_he_may_name_again_the_seat_that_his_tune_missed():
    game = Scenario("piper wolf magician witch - -").night((3, "swap", 4, 5), (1, "enchant", 2, 4))
    assert game.until("night").until_asked(1, "enchant").candidates == (3, 4, 6)
