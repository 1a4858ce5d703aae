import pytest

from games.engine.words import RefusedError

from ..scenario import Scenario

BOARD = "sectarian wolf seer witch - -"


def test_the_factions_must_be_even():
    with pytest.raises(RefusedError):
        Scenario(BOARD).act(1, "divide", 2)


@pytest.mark.parametrize("named", [(3, 5), (2, 4, 6)])
def test_he_wins_alone_when_either_faction_is_out(named):
    game = Scenario(BOARD).night((1, "divide", *named), kill=3)
    game.exile(5)
    assert game.result() == ("sectarian", [1])
