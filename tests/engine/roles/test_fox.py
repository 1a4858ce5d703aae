from ..scenario import Scenario


def test_he_sniffs_past_the_dead_and_stops_after_a_miss():
    game = Scenario("fox - - wolf - - seer -").night((1, "sniff", 5), kill=3)
    game.night((1, "sniff", 2)).night((1, "sniff", 7))
    assert game.learned(1, "scent") == [(5, "wolf"), (2, "wolf"), (7, "good")]
    assert game.until("night").until_asked(1, "sniff") is None
