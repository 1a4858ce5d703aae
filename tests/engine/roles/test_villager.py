from ..scenario import Scenario


def test_a_villager_has_only_decoys_at_night_and_learns_nothing():
    game = Scenario("- wolf wolf seer witch -")
    game.until("night")
    assert game.game.view_for(1).me.prompt.decoy
    game.night(kill=6)
    assert game.game.view_for(1).me.notes == ()
