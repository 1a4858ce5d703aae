"""Who sits at which table and in which seat. Plain Python: it knows people only as numbers.

Both choices start from any arrangement and improve it by simulated annealing, swapping two people at a time.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from math import exp
from random import Random

Table = list[int]  # People, from seat 1.
Costs = list[list[int]]

MUST_NOT = 10**7  # The cost of breaking a wish to keep two apart, which outweighs any number of meetings.
# The work is counted in steps and never timed, so a seed gives the same draw on every computer.
MIXING_STEPS_A_PERSON, MOST_MIXING_STEPS = 2000, 150_000
SEATING_STEPS_A_TABLE, MOST_SEATING_STEPS = 200_000, 800_000
SAME_SEAT, SAME_NEIGHBOUR = 3, 1  # A new seat is possible for more rounds than new neighbours are, so it comes first.


def draw(
    people: Sequence[int],
    sizes: Sequence[int],
    history: Sequence[Sequence[int | None]],
    apart: Collection[Collection[int]],
    random: Random,
    *,
    in_order: bool = False,
) -> list[Table]:
    """Seats `people` at tables of these sizes. `history` is every earlier table, with None for a stranger.

    The tables are mixed, or with `in_order` filled in the order of `people`, as far as the groups in `apart` allow.
    """
    people = list(people) if in_order else random.sample(people, len(people))
    index = {person: place for place, person in enumerate(people)}
    earlier = [[index.get(person or 0) for person in table] for table in history]
    bands = [range(start, end) for start, end in pairwise([0, *accumulate(sizes)])]

    pairs = _meeting_costs(len(people), [] if in_order else earlier)
    for group in apart:
        for one, other in combinations({index[person] for person in group if person in index}, 2):
            pairs[one][other] = pairs[other][one] = MUST_NOT
    # By standings, a table costs a person the number of places by which he misses it.
    pull = [[max(0, band.start - one, one - band[-1]) * in_order for band in bands] for one in range(len(people))]
    tables = _mixed([list(band) for band in bands], pairs, pull, random)

    seats, neighbours = _seating_costs(len(people), max(sizes), earlier)
    steps = min(SEATING_STEPS_A_TABLE, MOST_SEATING_STEPS // len(sizes))
    return [[people[one] for one in _seated(table, seats, neighbours, steps, random)] for table in tables]


def _meeting_costs(count: int, history: Sequence[Sequence[int | None]]) -> Costs:
    """One more meeting costs the square of those so far. A pair's total is then cubic, so meetings spread out."""
    met = Counter(pair for table in history for pair in combinations([one for one in table if one is not None], 2))
    costs = [[0] * count for _person in range(count)]
    for one, other in met:
        times = met[one, other] + met[other, one]
        costs[one][other] = costs[other][one] = times**2
    return costs


def _seating_costs(count: int, most_seats: int, history: Sequence[Sequence[int | None]]) -> tuple[Costs, Costs]:
    """By person, the cost of each seat and of each neighbour."""
    seats, neighbours = ([[0] * width for _person in range(count)] for width in (most_seats, count))
    for table in history:
        for seat, (one, other) in enumerate(pairwise([*table, table[0]])):
            if one is not None and seat < most_seats:
                seats[one][seat] += SAME_SEAT
            if one is not None and other is not None:
                neighbours[one][other] = neighbours[other][one] = neighbours[one][other] + SAME_NEIGHBOUR
    return seats, neighbours


def _cooling(hottest: float, coldest: float, steps: int) -> Iterator[float]:
    return (hottest * (coldest / hottest) ** (step / steps) for step in range(steps))


def _mixed(tables: list[Table], pairs: Costs, pull: Costs, random: Random) -> list[Table]:
    """The cheapest tables found. `pairs` prices each pair at one table, and `pull` each person at each table."""
    count, chance = len(pairs), random.random
    cost = sum(pairs[one][other] for table in tables for one, other in combinations(table, 2))
    best, least = [list(table) for table in tables], cost
    if len(tables) == 1:
        return best
    places = [(number, seat) for number, table in enumerate(tables) for seat in range(len(table))]
    typical = max(1, *(one for row in pairs for one in row if one < MUST_NOT))
    for heat in _cooling(typical**0.5, 0.15, min(MIXING_STEPS_A_PERSON * count, MOST_MIXING_STEPS)):
        if not least:
            break
        (here, seat), (there, other_seat) = places[int(chance() * count)], places[int(chance() * count)]
        if here == there:
            continue
        left, right = tables[here], tables[there]
        one, other = left[seat], right[other_seat]
        with_one, with_other = pairs[one].__getitem__, pairs[other].__getitem__
        change = sum(map(with_one, right)) + sum(map(with_other, left)) - 2 * with_one(other)
        change -= sum(map(with_one, left)) + sum(map(with_other, right))
        change += pull[one][there] + pull[other][here] - pull[one][here] - pull[other][there]
        if change <= 0 or chance() < exp(-change / heat):
            left[seat], right[other_seat] = other, one
            if (cost := cost + change) < least:
                best, least = [list(table) for table in tables], cost
    return best


def _seated(table: Table, seats: Costs, neighbours: Costs, steps: int, random: Random) -> Table:
    """The cheapest order found for one round table."""
    size, chance = len(table), random.random
    order = random.sample(table, size)

    def cost_at(seat: int) -> int:
        beside = neighbours[order[seat]]
        return seats[order[seat]][seat] + beside[order[seat - 1]] + beside[order[(seat + 1) % size]]

    cost = sum(seats[one][seat] + neighbours[one][order[seat - 1]] for seat, one in enumerate(order))
    best, least = list(order), cost
    for heat in _cooling(0.7, 0.2, steps):
        if not least:
            break
        here, there = int(chance() * size), int(chance() * size)
        before = cost_at(here) + cost_at(there)  # Two who sit side by side are counted twice, both before and after.
        order[here], order[there] = order[there], order[here]
        change = cost_at(here) + cost_at(there) - before
        if change > 0 and chance() >= exp(-change / heat):
            order[here], order[there] = order[there], order[here]
        elif (cost := cost + change) < least:
            best, least = list(order), cost
    return best
