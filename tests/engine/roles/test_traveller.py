from ..scenario import Scenario


def test_attacked_in_night_1_he_lives_and_learns_the_left_of_two_equally_near_wolves():
    game = Scenario("wolf - traveller - wolf seer")
    assert [game.dawn(kill=3), game.dawn(kill=3)] == [[], [3]]
    assert game.learned(3) == [(5, "wolf")]


def test_left_alone_he_learns_nothing():
    assert Scenario("wolf - traveller - wolf seer").night(kill=2).learned(3) == []
