"""How evenly an event's draws mix people, against drawing by lot, and how long the largest draw takes."""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, pairwise
from random import Random

from games.tournaments import mixing

SEEDS = 20
PLAYERS, TABLES, ROUNDS = 36, 3, 4
LARGE = {"300_players": (300, 25, 30), "largest": (400, 40, 50)}  # Players, tables and rounds.


async def draws(folder, options):
    with ProcessPoolExecutor() as pool:
        mixed = _worst(pool.map(_mixed, range(SEEDS)))
    by_lot = _worst(repeats(_by_lot(PLAYERS, TABLES, ROUNDS, Random(seed)), ROUNDS) for seed in range(SEEDS))
    return mixed | {"by_lot": by_lot} | {f"seconds_{name}": _seconds(*size) for name, size in LARGE.items()}


def _worst(runs):
    runs = list(runs)
    return {name: max(run[name] for run in runs) for name in runs[0]}


def _mixed(seed):
    return repeats(played(PLAYERS, TABLES, ROUNDS, Random(seed)), ROUNDS)


def played(players, tables, rounds, random):
    """Every table of an event whose rounds are drawn one after another."""
    history = []
    for _round in range(rounds):
        history += mixing.draw(range(1, players + 1), [players // tables] * tables, history, [], random)
    return history


def _by_lot(players, tables, rounds, random):
    orders = (random.sample(range(1, players + 1), players) for _round in range(rounds))
    return [order[start::tables] for order in orders for start in range(tables)]


def repeats(history, rounds):
    people = {one for table in history for one in table}
    met = Counter(pair for table in history for pair in combinations(sorted(table), 2))
    seats = [seat for table in history for seat in enumerate(table)]
    neighbours = [frozenset(pair) for table in history for pair in pairwise([*table, table[0]])]
    return {
        "pairs_never_met": len(people) * (len(people) - 1) // 2 - len(met),
        "pairs_three_or_more": sum(times >= 3 for times in met.values()),
        "pairs_every_round": sum(times == rounds for times in met.values()),
        "repeated_seats": len(seats) - len(set(seats)),
        "repeated_neighbours": len(neighbours) - len(set(neighbours)),
    }


def _seconds(players, tables, rounds):
    """The last round's draw, with teams of four kept apart. The earlier rounds are by lot."""
    random = Random(0)
    history, teams = _by_lot(players, tables, rounds - 1, random), [range(n, n + 4) for n in range(1, players, 4)]
    started = time.perf_counter()
    mixing.draw(range(1, players + 1), [players // tables] * tables, history, teams, random)
    return time.perf_counter() - started
