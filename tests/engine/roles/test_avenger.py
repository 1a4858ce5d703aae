import pytest

from ..scenario import Scenario

BOARD = "avenger shadow wolf wolf guard seer - -"


@pytest.mark.parametrize(("master", "is_wolf"), [(3, False), (5, True)])
def test_he_is_of_the_camp_opposed_to_the_master_and_reads_good(master, is_wolf):
    game = Scenario(BOARD).night((2, "follow", master), (6, "check", 1))
    assert (game.notes(1, "turned"), game.learned(6)) == ([{"seat": 1, "wolf": is_wolf}], [(1, "good")])


@pytest.mark.parametrize(("target", "dead", "result"), [(4, {1, 4}, None), (7, {1}, None), (2, {1}, ("avenger", [1]))])
def test_his_stab(target, dead, result):
    game = Scenario(BOARD).night((2, "follow", 3), kill=1)
    game.act(1, "stab", target)
    assert (game.dead, game.result()) == (dead, result)


def test_bonded_he_has_no_stab():
    assert Scenario(BOARD).night((2, "follow", 1), kill=1).until_asked(1, "stab") is None
