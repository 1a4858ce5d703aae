import pytest

from ..scenario import Scenario


@pytest.mark.parametrize("votes", [1, 2])
def test_the_curse_counts_as_votes_cast_for_one_day(votes):
    game = Scenario("raven wolf wolf seer - - -", raven_votes=votes).night((1, "curse", 2))
    game.vote({})
    assert (game.dead, game.told("tally")[-1]["extra"]) == ({2}, [[2, votes]])
    game.night().vote({})
    assert game.told("tally")[-1]["totals"] == []
