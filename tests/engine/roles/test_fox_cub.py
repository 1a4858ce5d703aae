from ..scenario import Scenario


def test_a_beguiled_wolf_beauty_has_neither_kill_nor_charm_and_the_cub_acts_once():
    game = Scenario("fox_cub wolf_beauty wolf seer - - -")
    assert game.until_asked(1, "beguile") is None
    game.until("night").act(1, "beguile", 2)
    assert game.until_asked(2, "charm") is None
    assert (game.notes(3, "no_hunt"), game.notes(1, "no_hunt")) == ([{}], [])
    assert game.until("night").until_asked(1, "beguile") is None
    assert game.until("night").until_asked(2, "charm")


def test_a_resting_pack_cannot_spot_the_little_girl():
    game = Scenario("fox_cub little_girl wolf wolf - - -", night="in_turn").night().until("night")
    game.act(1, "beguile", 3)
    assert game.until_asked(0, "spot") is None
