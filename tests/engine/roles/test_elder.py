from ..scenario import Scenario

BOARD = "elder wolf wolf seer guard idiot - - -"


def test_he_survives_the_first_attack_that_would_have_killed_him():
    game = Scenario(BOARD)
    assert [game.dawn((5, "guard", 1), kill=1), game.dawn(kill=1), game.dawn(kill=1)] == [[], [], [1]]
    assert game.told("powerless") == []


def test_his_exile_costs_the_gods_their_abilities_and_a_revealed_idiot_his_life():
    game = Scenario(BOARD).night()
    game.exile(6)
    game.night().exile(1)
    assert game.until("night").dead == {1, 6}
    assert game.notes(4, "powerless")
    assert game.until_asked(4, "check") is None
