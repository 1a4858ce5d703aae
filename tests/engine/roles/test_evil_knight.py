from ..scenario import Scenario

BOARD = "evil_knight wolf seer witch hunter - - -"


def test_he_survives_poison_and_strikes_back_only_once():
    game = Scenario(BOARD)
    assert [game.dawn((4, "poison", 1)), game.dawn((3, "check", 1))] == [[4], []]


def test_of_a_seer_and_a_witch_only_the_seer_dies():
    assert Scenario(BOARD).dawn((4, "poison", 1), (3, "check", 1)) == [3]


def test_a_shot_at_dawn_kills_him():
    game = Scenario(BOARD).night(kill=5)
    game.act(5, "shoot", 1)
    assert game.dead == {1, 5}
