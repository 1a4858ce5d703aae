import pytest

from ..scenario import Scenario


@pytest.mark.parametrize(("learning", "seen"), [([], "mechanical_wolf"), ([(2, "learn", 4)], "witch")])
def test_a_mechanical_wolf_shows_as_what_he_learnt_even_that_night(learning, seen):
    game = Scenario("psychic mechanical_wolf wolf witch - - -").night((1, "check", 2), *learning)
    assert game.learned(1) == [(2, seen)]
