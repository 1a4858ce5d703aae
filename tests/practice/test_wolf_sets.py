from itertools import combinations
from math import prod
from random import Random

import pytest

from games.practice.bots import wolf_sets


@pytest.mark.parametrize("seed", range(5))
def test_the_quick_sum_agrees_with_listing_every_set(seed):
    random = Random(seed)
    weights = {seat: (random.random(), random.random()) for seat in range(1, 10)}
    living = set(random.sample(sorted(weights), 4 + seed))
    sets = {
        wolves: prod(weights[seat][seat in wolves] for seat in weights)
        for wolves in combinations(weights, 3)
        if living.intersection(wolves)
    }

    total, chances = wolf_sets.weigh(weights, 3, living)

    assert total == pytest.approx(sum(sets.values()))
    listed = {seat: sum(weight for wolves, weight in sets.items() if seat in wolves) / total for seat in weights}
    assert chances == pytest.approx(listed)
