"""The draw itself, with no database."""

from itertools import combinations
from random import Random

import pytest

from games.tournaments import layouts, mixing
from tests.bench.draws import played, repeats
from tests.depth import SOAK


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20, 60) if SOAK else (20, 21))
def test_four_rounds_of_three_tables_mix_evenly_with_no_seat_or_neighbour_twice(seed):
    found = repeats(played(36, 3, 4, Random(seed)), 4)

    assert found["pairs_never_met"] <= 130
    assert found["pairs_three_or_more"] <= 40
    assert found["pairs_every_round"] <= 3
    assert (found["repeated_seats"], found["repeated_neighbours"]) == (0, 0)


def test_the_count_of_repeats_sees_a_round_that_is_played_twice():
    assert repeats([[1, 2, 3, 4], [5, 6, 7, 8]] * 2, 2) == {
        "pairs_never_met": 16,
        "pairs_three_or_more": 0,
        "pairs_every_round": 12,
        "repeated_seats": 8,
        "repeated_neighbours": 8,
    }


@pytest.mark.slow
def test_one_table_goes_through_every_seat_before_anybody_has_one_again():
    assert repeats(played(6, 1, 6, Random(1)), 6)["repeated_seats"] == 0


@pytest.mark.slow
def test_keeping_apart_outweighs_mixing_and_strangers_in_the_history_are_ignored():
    teams = [range(start, start + 3) for start in range(1, 19, 3)]
    random, history = Random(2), [[None, 99, 1, 4, 7, 10]]
    for _round in range(3):
        tables = mixing.draw(range(1, 19), [6, 6, 6], history, [*teams, [1, 99]], random)
        history += tables

        assert sorted(one for table in tables for one in table) == list(range(1, 19))
        assert not [
            pair for team in teams for pair in combinations(team, 2) for table in tables if set(pair) <= set(table)
        ]


def test_by_standings_the_leaders_share_a_table_and_a_pair_kept_apart_moves_as_little_as_it_can():
    def tables(apart):
        return [set(table) for table in mixing.draw(range(1, 14), [7, 6], [], apart, Random(3), in_order=True)]

    assert tables([]) == [set(range(1, 8)), set(range(8, 14))]
    assert tables([[1, 6]]) == [{1, 2, 3, 4, 5, 7, 8}, {6, 9, 10, 11, 12, 13}]


@pytest.mark.parametrize(
    ("players", "size", "most_tables", "expected"),
    [
        (36, 12, 40, {False: ([12, 12, 12], 0)}),
        (34, 12, 40, {False: ([12, 12], 10), True: ([12, 11, 11], 0)}),
        (37, 12, 40, {False: ([12, 12, 12], 1), True: ([10, 9, 9, 9], 0)}),
        (37, 12, 3, {False: ([12, 12, 12], 1)}),
        (48, 12, 3, {False: ([12, 12, 12], 12)}),
        (9, 12, 40, {True: ([9], 0)}),
        (7, 6, 40, {False: ([6], 1)}),
        (5, 12, 40, {}),
        (0, 12, 40, {}),
    ],
)
def test_uneven_numbers_have_byes_or_smaller_boards(players, size, most_tables, expected):
    assert layouts.possible(players, size, most_tables) == expected
