from ..scenario import Scenario

BOARD = "awakened_wolf_king wolf wolf hunter seer - - - -"


def test_his_second_shot_waits_for_all_that_the_first_caused_and_no_card_is_shown():
    game = Scenario(BOARD).night()
    game.exile(1)
    game.do(1, "shoot", 4)
    game.do(4, "shoot", 6)
    game.act(1, "shoot", 7)
    assert (game.dead, game.shown) == ({1, 4, 6, 7}, {})


def test_anyone_who_shoots_on_his_board_gets_a_second_pause_and_anyone_who_passes_gets_none():
    game = Scenario(BOARD).night()
    game.exile(4)
    game.do(4, "shoot", 6)
    game.next()
    assert (game.step, game.public.at, game.asked("shoot")) == ("pause_death", 4, [])
    passed = Scenario(BOARD).night()
    passed.exile(1)
    passed.next()
    assert passed.step == "last_words"


def test_he_can_give_away_both_shots_but_not_to_one_wolf():
    game = Scenario(BOARD).night((1, "arm", 2)).until("night")
    assert game.until_asked(1, "arm").candidates == (3,)
    game.night((1, "arm", 3)).exile(1)
    assert game.prompt(1, "shoot") is None
