import pytest

from ..scenario import Scenario


@pytest.mark.parametrize(("kill", "growls"), [(None, False), (2, True), (6, False), (1, False)])
def test_the_bear_growls_at_a_surviving_neighbour_before_the_election(kill, growls):
    game = Scenario("bear_tamer - wolf seer - -", sheriff=True).night(kill=kill)
    assert (game.step, game.public.log[-1].data) == ("run", {"growls": growls})


def test_a_hidden_wolf_does_not_stir_it():
    assert not Scenario("bear_tamer hidden_wolf wolf seer - -").night().today["growl"]
