from ..scenario import Scenario

BOARD = "enchantress wolf wolf guard cupid - - -"


def test_the_bewitched_dies_of_her_causes_whatever_protects_him():
    game = Scenario(BOARD)
    assert game.dawn((5, "link", 7, 8), (1, "bewitch", 6), (4, "guard", 6), kill=1) == [6]
    assert game.causes(6) == ["kill"]


def test_nobody_takes_her_heartbreak():
    assert Scenario(BOARD).dawn((5, "link", 1, 8), (1, "bewitch", 6), kill=8) == [1, 8]


def test_it_lasts_one_night_and_cannot_be_repeated():
    game = Scenario(BOARD).night((5, "link", 7, 8), (1, "bewitch", 6)).until("night")
    assert 6 not in game.prompt(1, "bewitch").candidates
    assert game.dawn(kill=1) == [1]
