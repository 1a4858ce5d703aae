from ..scenario import Scenario


def test_the_seer_learns_how_another_player_reads_and_may_repeat():
    game = Scenario("seer wolf wolf witch - - -")
    assert game.until_asked(1, "check").candidates == (2, 3, 4, 5, 6, 7)
    game.night((1, "check", 2)).night((1, "check", 4)).night((1, "check", 2))
    assert game.learned(1) == [(2, "wolf"), (4, "good"), (2, "wolf")]


def test_a_seer_who_is_killed_still_gets_that_nights_result():
    game = Scenario("seer wolf wolf witch - - -")
    assert game.dawn((1, "check", 3), kill=1) == [1]
    assert game.learned(1) == [(3, "wolf")]
