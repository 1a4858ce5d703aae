from ..scenario import Scenario

BOARD = "nightmare wolf seer hunter witch - - -"


def test_the_feared_cannot_act_or_shoot():
    game = Scenario(BOARD)
    game.act(1, "fear", 3)
    assert game.until_asked(3, "check") is None
    assert game.dawn((1, "fear", 4), kill=4) == [4]
    assert game.asked("shoot") == []


def test_on_night_1_he_does_not_know_the_pack_and_may_cancel_its_kill():
    game = Scenario(BOARD).until("night")
    assert game.notes(1, "pack") == []
    game.do(1, "fear", 2)
    assert game.until_asked(0, "kill") is None
    assert game.until("night").prompt(1, "fear").candidates == (3, 4, 5, 6, 7, 8)
