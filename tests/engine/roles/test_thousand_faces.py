from ..scenario import Scenario


def test_he_cannot_keep_his_card_and_a_timeout_draws_one():
    game = Scenario("thousand_faces wolf witch - - -", spares="seer hunter")
    assert not game.until_asked(1, "take").may_pass
    assert game.night().game.view_for(1).me.card in ("seer", "hunter")
