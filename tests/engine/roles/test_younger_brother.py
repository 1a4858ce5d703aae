from ..scenario import Scenario

BOARD = "younger_brother elder_brother wolf seer - - - -"


def test_he_reads_good_and_cannot_self_destruct_while_his_brother_lives():
    game = Scenario(BOARD).night((4, "check", 1)).until("speech")
    assert (game.learned(4), game.asked("self_destruct")) == ([(1, "good")], [2, 3])


def test_he_avenges_his_brother_and_joins_the_pack_next_morning():
    game = Scenario(BOARD).night()
    game.exile(2)
    assert game.until("night").asked("kill") == [0, 3]
    assert game.dawn((1, "avenge", 5), (4, "check", 1), kill=6) == [5, 6]
    assert (game.learned(4), game.until("speech").asked("self_destruct")) == ([(1, "wolf")], [1, 3])
    assert game.until("night").asked("kill") == [0, 1, 3]
