from ..scenario import Scenario

BOARD = "hunter wolf wolf witch seer - - -"


def test_a_hunter_killed_at_night_shows_his_card_and_shoots():
    game = Scenario(BOARD)
    game.dawn(kill=1)
    game.do(1, "shoot", 2)
    assert (game.dead, game.shown) == ({1, 2}, {1: "hunter"})


def test_poison_bars_the_shot_even_beside_the_packs_kill():
    game = Scenario(BOARD)
    game.dawn((4, "poison", 1), kill=1)
    assert (game.step, game.asked("wait"), game.asked("shoot")) == ("pause_death", [1], [])


def test_a_hunter_who_holds_fire_stays_hidden():
    game = Scenario(BOARD).night()
    game.exile(1)
    game.decline(1, "shoot")
    assert (game.finish_day().dead, game.shown) == ({1}, {})
