import pytest

from games.engine.words import RefusedError

from ..scenario import Scenario

BOARD = "thief wolf witch - - -"


def test_he_acts_as_the_card_he_takes_that_same_night():
    game = Scenario(BOARD, spares="seer -").night((1, "take", "seer"), (1, "check", 2))
    assert (game.game.view_for(1).me.card, game.learned(1)) == ("seer", [(2, "wolf")])


def test_he_may_keep_his_card():
    assert Scenario(BOARD, spares="seer -").night().game.view_for(1).me.card == "thief"


def test_he_has_to_take_a_spare_wolf_even_on_a_timeout():
    game = Scenario(BOARD, spares="seer wolf")
    with pytest.raises(RefusedError):
        game.act(1, "take", "seer")
    assert game.night().notes(2, "pack") == [{"seats": [1, 2]}]
