import pytest

from ..scenario import Scenario

BOARD = "mechanical_wolf wolf seer witch guard hunter - - -"


def test_a_seer_gives_him_the_psychics_check():
    game = Scenario(BOARD).night((1, "learn", 3)).night((1, "check", 6))
    assert game.learned(1) == [(3, "seer"), (6, "hunter")]


def test_a_witch_gives_him_one_poison():
    game = Scenario(BOARD).night((1, "learn", 4))
    assert game.dawn((1, "poison", 7)) == [7]
    assert game.until("night").until_asked(1, "poison") is None


def test_his_guard_stops_poison_too():
    assert Scenario(BOARD).night((1, "learn", 5)).dawn((1, "guard", 7), (4, "poison", 7), kill=7) == []


@pytest.mark.parametrize("day", [1, 2])
def test_the_shot_is_his_from_the_next_night(day):
    game = Scenario(BOARD).night((1, "learn", 6))
    if day == 2:
        game.night()
    game.exile(1)
    assert bool(game.prompt(1, "shoot")) == (day == 2)


def test_a_wolf_gives_him_an_extra_kill_once_he_is_the_pack():
    game = Scenario(BOARD).night((1, "learn", 2))
    assert game.until("night").until_asked(1, "maul") is None
    game.exile(2)
    assert game.dawn((1, "maul", 8), kill=7) == [7, 8]
