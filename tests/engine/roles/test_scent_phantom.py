from ..scenario import Scenario

BOARD = "scent_phantom wolf wolf hunter guard - - -"


def test_she_is_shown_one_wolf_and_the_pack_is_not_shown_her():
    game = Scenario(BOARD).night().night()
    assert game.notes(1, "wolf_scented") in ([{"seats": [2]}], [{"seats": [3]}])
    assert game.notes(2, "pack") == [{"seats": [2, 3]}]


def test_a_bind_holds_by_day_and_then_she_has_no_more():
    game = Scenario(BOARD).night((1, "bind", 4, 6))
    game.exile(6)
    assert (game.dead, game.until_asked(4, "shoot")) == ({4, 6}, None)
    assert game.until("night").until_asked(1, "bind") is None
