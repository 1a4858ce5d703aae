import pytest

from ..scenario import Scenario


def test_his_self_destruct_stills_the_gods_for_one_night():
    game = Scenario("blood_moon wolf seer witch - - -").night()
    game.act(1, "self_destruct")
    assert game.until("night").until_asked(3, "check") is None
    assert (game.shown, game.notes(4, "blocked")) == ({1: "blood_moon"}, [{"seat": 4}])
    assert game.until("night").until_asked(3, "check")


@pytest.mark.parametrize(("kill", "winner"), [(2, "wolves"), (3, "good")])
def test_exiled_as_the_last_wolf_he_has_one_more_kill(kill, winner):
    game = Scenario("blood_moon seer - - - -").night()
    game.exile(1)
    assert game.dawn(kill=kill) == [1, kill]
    assert game.result()[0] == winner


def test_while_he_lingers_he_keeps_the_badge_and_is_the_gravekeepers_exile():
    game = Scenario("blood_moon gravekeeper - - - -", sheriff=True).night()
    game.run(1)
    game.exile(1)
    assert game.finish_day().sheriff == 1
    assert game.night().learned(2) == [(1, "wolf")]
