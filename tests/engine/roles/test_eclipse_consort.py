from ..scenario import Scenario

BOARD = "eclipse_consort wolf seer witch - - -"


def test_a_check_and_a_poison_come_back_and_the_seal_is_spent():
    game = Scenario(BOARD)
    assert game.dawn((1, "seal", 2), (3, "check", 2), (4, "poison", 2)) == [4]
    assert game.learned(3) == [(2, "good")]
    assert game.until("night").until_asked(1, "seal") is None


def test_a_seal_that_reflects_nothing_is_kept_for_another_seat():
    game = Scenario(BOARD).night((1, "seal", 2)).until("night")
    assert game.prompt(1, "seal").candidates == (1, 3, 4, 5, 6, 7)
