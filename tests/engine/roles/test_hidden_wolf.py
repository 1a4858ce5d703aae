from ..scenario import Scenario

BOARD = "hidden_wolf wolf seer witch - - -"


def test_he_knows_the_pack_which_does_not_know_him():
    game = Scenario(BOARD).night()
    assert game.notes(1, "pack") == game.notes(2, "pack") == [{"seats": [2]}]


def test_he_reads_good_even_once_he_is_the_pack():
    game = Scenario(BOARD).night()
    game.exile(2)
    assert (game.dawn((3, "check", 1), kill=5), game.learned(3)) == ([5], [(1, "good")])
