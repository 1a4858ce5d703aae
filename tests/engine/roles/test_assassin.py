from ..scenario import Scenario


def test_four_ballots_arm_him_on_even_nights():
    game = Scenario("assassin wolf wolf seer - - - - -").night()
    game.vote({2: 1, 3: 1, 4: 1, 9: 1, 1: 9, 5: 9, 6: 9, 7: 9, 8: 9})
    assert game.dawn((1, "assassinate", 2)) == [2]
    assert game.until("night").until_asked(1, "assassinate") is None


def test_three_ballots_do_not():
    game = Scenario("assassin wolf wolf seer - - - - -").night()
    game.vote({2: 1, 3: 1, 4: 1, 5: 9, 6: 9, 7: 9, 8: 9})
    assert game.until("night").until_asked(1, "assassinate") is None
