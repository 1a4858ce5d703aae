import pytest

from ..scenario import Scenario


@pytest.mark.parametrize(("card", "reads", "pack"), [("werewolf", "wolf", [1, 2]), ("villager", "good", [2])])
def test_he_is_what_he_chose_from_then_on(card, reads, pack):
    game = Scenario("wolf_hound wolf seer - - -").night((1, "take", card), (3, "check", 1))
    assert (game.learned(3), game.notes(2, "pack")) == ([(1, reads)], [{"seats": pack}])
