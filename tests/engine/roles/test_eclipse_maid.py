import pytest

from ..scenario import Scenario

BOARD = "eclipse_maid wolf seer witch dreamweaver radiant_earl - - -"
BOTH_WAYS = pytest.mark.parametrize("night", ["together", "in_turn"])


def second_night(**rules):
    return Scenario(BOARD, **rules).night((5, "dream", 9)).finish_day()


def test_she_knows_the_pack_which_does_not_know_her():
    game = Scenario(BOARD).night()
    assert game.notes(1, "pack") == game.notes(2, "pack") == [{"seats": [2]}]


@BOTH_WAYS
def test_she_has_the_witchs_potions_and_sight_for_one_night(night):
    game = second_night(night=night)
    assert game.dawn((1, "devour", 4), (5, "dream", 8), (1, "poison", 3), kill=7) == [3, 7]
    assert (len(game.notes(1, "victim")), len(game.notes(4, "victim")), len(game.notes(4, "blocked"))) == (1, 1, 1)
    assert game.finish_day().until_asked(1, "devour").candidates == (5, 6, 8, 9)
    assert game.until_asked(1, "poison") is None


@BOTH_WAYS
def test_as_the_pack_she_both_kills_and_checks(night):
    game = Scenario(BOARD, night=night).night((5, "dream", 9))
    game.exile(2)
    assert game.finish_day().dawn((1, "devour", 3), (1, "check", 4), (5, "dream", 8), kill=7) == [7]
    assert (game.learned(1), game.learned(3)) == ([(4, "good")], [])


def test_her_dreamer_dies_with_her_and_not_with_the_dreamweaver():
    assert second_night().dawn((1, "devour", 5), (1, "dream", 8), kill=5) == [5]
    assert second_night().dawn((1, "devour", 5), (1, "dream", 8), (4, "poison", 1)) == [1, 8]


def test_devouring_the_shielded_kills_her_with_no_warning():
    burnt, safe = (second_night().night((1, "devour", 7), (6, "shield", seat), (5, "dream", 3)) for seat in (7, 8))
    assert burnt.game.view_for(1) == safe.game.view_for(1)
    assert [game.until("speech").dead for game in (burnt, safe)] == [{1}, set()]


def test_the_judge_is_briefed_on_whoever_has_the_potions():
    game = second_night(night="in_turn")
    game.act(1, "devour", 4)
    game.next()
    assert dict(game.game.view_for(0).secrets.aside[-1].args) == {"seat": 4}
    game.act(0, "kill", 7)
    assert game.until_asked(1, "save")
    assert game.game.view_for(0).secrets.aside == ()
