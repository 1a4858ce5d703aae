import pytest

from ..scenario import Scenario

BOARD = "awakened_witch wolf wolf hunter - - - -"


@pytest.mark.parametrize("night", ["together", "in_turn"])
def test_a_helper_is_shown_the_target_and_she_cannot_tell_a_veto(night):
    agreed, vetoed = (Scenario(BOARD, night=night) for _ in range(2))
    acts = (1, "poison", 2), (1, "enlist", 5)
    agreed.night(*acts)
    vetoed.night(*acts, (5, "veto"))
    assert agreed.notes(5, "enlisted") == [{"seat": 2, "seats": [5]}]
    assert agreed.game.view_for(1) == vetoed.game.view_for(1)
    assert [game.until("speech").dead for game in (agreed, vetoed)] == [{2}, set()]


def test_with_too_few_fresh_helpers_she_cannot_poison():
    game = Scenario("awakened_witch wolf wolf seer - - -").night((1, "poison", 5), (1, "enlist", 2))
    game.night((1, "poison", 6), (1, "enlist", 3, 4))
    assert game.until("night").until_asked(1, "poison") is None


def test_the_decoys_ask_for_as_many_seats_as_she_might_have_to_pick():
    game, counts = Scenario(BOARD), []
    for _night in range(2):
        game.until("night", at=1)
        for seat in range(2, 9):
            game.decline(seat, "suspect")
            game.decline(seat, "suspect")
        counts.append({game.prompt(seat, "suspect").most for seat in range(2, 9)})
        game.until("vote")
    assert counts == [{1}, {1, 2}]
