from ..scenario import Scenario


def test_she_checks_outside_the_pack_and_from_night_2_kills_pure_white():
    game = Scenario("wolf_witch wolf pure_white guard - - -")
    assert game.until_asked(1, "check").candidates == (3, 4, 5, 6, 7)
    assert [game.dawn((1, "check", 3)), game.dawn((1, "check", 3), (4, "guard", 3))] == [[], [3]]
    assert game.learned(1) == [(3, "pure_white")] * 2
