from ..scenario import Scenario

BOARD = "merchant wolf wolf seer - - -"


def test_a_gift_is_one_extra_act_beside_the_holders_own():
    game = Scenario(BOARD).night((1, "gift", 4, "check"), (4, "check", 2), (4, "check", 5))
    assert game.learned(4) == [(2, "wolf"), (5, "good")]
    assert game.until("night").until_asked(1, "gift") is None


def test_a_gift_keeps_until_it_is_used():
    game = Scenario(BOARD).night((1, "gift", 5, "poison"), kill=1)
    assert game.dawn((5, "poison", 2)) == [2]
    assert game.until("night").until_asked(5, "poison") is None


def test_a_wolf_gets_nothing_and_the_merchant_dies():
    game = Scenario(BOARD)
    assert (game.dawn((1, "gift", 2, "guard")), game.notes(2, "gifted")) == ([1], [])
