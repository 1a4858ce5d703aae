import pytest

from ..scenario import Scenario

BOARD = "warden wolf seer witch - - - -"


def paired(*seats, **rules):
    game = Scenario(BOARD, **rules).night().until("night")
    game.act(1, "pair", *seats)
    return game


@pytest.mark.parametrize("night", ["together", "in_turn"])
@pytest.mark.parametrize(
    ("pair", "traitors", "dead"),
    [
        ((1, 5), (), [1]),
        ((1, 5), (1, 5), [1]),
        ((1, 5), (1,), [5]),
        ((1, 5), (5,), [5]),
        ((5, 6), (5,), [6]),
        ((5, 6), (5, 6), []),
    ],
)
def test_the_deal(night, pair, traitors, dead):
    assert paired(*pair, night=night).dawn(*((seat, "betray") for seat in traitors)) == dead


def test_two_who_trade_are_safe_for_that_night_only():
    game = paired(5, 6)
    assert game.dawn((4, "poison", 6), kill=5) == []
    game.exile(5)
    assert game.dead == {5}


def test_two_who_betray_cast_their_spells_on_each_other():
    game = paired(2, 3)
    game.night((2, "betray"), (3, "betray"), (3, "check", 7))
    assert game.learned(3) == [(7, "wolf")]
