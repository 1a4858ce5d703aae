from ..scenario import Scenario

BOARD = "gargoyle wolf seer witch - - -"


def test_he_checks_each_card_once_and_is_a_stranger_to_the_pack():
    game = Scenario(BOARD).night((1, "check", 3)).until("night")
    assert (game.learned(1), game.notes(1, "pack"), game.notes(2, "pack")) == ([(3, "seer")], [], [{"seats": [2]}])
    assert game.until_asked(1, "check").candidates == (2, 4, 5, 6, 7)


def test_he_inherits_the_kill_and_keeps_his_check():
    game = Scenario(BOARD).night()
    game.exile(2)
    assert game.dawn((1, "check", 4), kill=5) == [5]
    assert game.until("speech").asked("self_destruct") == []
