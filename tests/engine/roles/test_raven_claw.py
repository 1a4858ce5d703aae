from ..scenario import Scenario

BOARD = "raven_claw wolf wolf dreamweaver seer - - -"


def test_the_pack_knows_it_but_it_sleeps_while_three_wolves_live():
    game = Scenario(BOARD)
    assert game.until_asked(1, "claw") is None
    assert (game.notes(2, "pack_ally"), game.notes(1, "pack")) == ([{"seats": [1]}], [])


def test_with_two_wolves_left_it_joins_and_has_one_claw_that_nothing_stops():
    game = Scenario(BOARD).night((4, "dream", 7))
    game.exile(2)
    assert game.until("night").asked("kill") == [0, 1, 3]
    assert game.dawn((4, "dream", 6), (1, "claw", 6)) == [6]
    assert game.until("speech").asked("self_destruct") == [3]
    assert game.until("night").until_asked(1, "claw") is None
