from ..scenario import Scenario

BOARD = "dreamweaver wolf wolf witch hunter seer - -"


def test_the_dreamer_is_safe_once_and_dies_of_a_second_dream_with_no_shot():
    game = Scenario(BOARD)
    assert game.dawn((1, "dream", 5), (4, "poison", 5), kill=5) == []
    assert game.dawn((1, "dream", 5)) == [5]
    assert game.asked("shoot") == []


def test_the_dreamer_dies_with_him_at_night_but_not_by_day():
    assert Scenario(BOARD).dawn((1, "dream", 7), kill=1) == [1, 7]
    game = Scenario(BOARD).night((1, "dream", 7))
    game.exile(1)
    assert game.dead == {1}
