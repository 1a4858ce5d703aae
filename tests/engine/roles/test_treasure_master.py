from collections import Counter
from random import Random

import pytest

from games.engine import boards
from games.engine.presets import PRESETS

from ..scenario import Scenario


def test_the_spares_are_a_werewolf_a_villager_and_any_god():
    spares = [boards.shuffle(PRESETS["treasure_master"].cards, Random(seed)).spares for seed in range(60)]
    counts = Counter(card for three in spares for card in three)
    assert (counts.pop("werewolf"), counts.pop("villager")) == (60, 60)
    assert counts.keys() == {"psychic", "poisoner", "hunter", "dreamweaver", "masked_man"}


@pytest.mark.parametrize("night", ["together", "in_turn"])
def test_as_the_pack_he_both_kills_and_uses_the_card_that_he_holds(night):
    game = Scenario("treasure_master wolf hunter - - - -", "wolf - psychic", night=night).night((1, "take", "villager"))
    game.exile(2)
    game.until("night").act(1, "take", "psychic")
    game.act(1, "kill", 4)
    game.act(1, "check", 3)
    assert (game.learned(1), game.dawn()) == ([(3, "hunter")], [4])


def test_his_dream_kills_two_nights_later():
    game = Scenario("treasure_master wolf hunter - - - -", "wolf - dreamweaver")
    dream = (1, "take", "dreamweaver"), (1, "dream", 4)
    assert [game.dawn(*dream, kill=4), game.dawn((1, "take", "villager")), game.dawn(*dream)] == [[], [], [4]]


def test_the_poison_of_a_card_that_he_takes_again_stays_used():
    game = Scenario("treasure_master wolf hunter - - - -", "wolf - poisoner")
    game.night((1, "take", "poisoner"), (1, "poison", 4)).night((1, "take", "werewolf")).until("night")
    game.act(1, "take", "poisoner")
    assert game.until_asked(1, "poison") is None
