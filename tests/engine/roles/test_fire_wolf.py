from ..scenario import Scenario

BOARD = "fire_wolf wolf guard seer - - -"


def test_after_a_wolf_leaves_he_burns_an_ability_away_at_once():
    game = Scenario(BOARD).night()
    game.exile(2)
    game.until("night").do(1, "burn", 3)
    assert game.until_asked(3, "guard") is None
    assert game.notes(3, "powerless")
    assert game.until("night").until_asked(1, "burn") is None


def test_a_good_players_leaving_lights_no_fire():
    game = Scenario(BOARD).night()
    game.exile(5)
    assert game.until("night").until_asked(1, "burn") is None
