"""Sums over every possible set of wolves, without listing the sets.

Each seat has one weight for being good and one for being a wolf, and a set's weight is the product of its seats'. The
total for sets of k wolves is then the coefficient of x^k in the product of (good + wolf * x) over the seats. That takes
n * k steps, where listing the sets of an 18-player game would take 18,564.
"""

from collections.abc import Iterable, Mapping

Weights = Mapping[int, tuple[float, float]]  # By seat: its weight if good, and if a wolf.


def _times(counts: list[float], good: float, wolf: float) -> list[float]:
    return [count * good + fewer * wolf for count, fewer in zip(counts, (0.0, *counts), strict=False)]


def weigh(weights: Weights, wolves: int, living: Iterable[int]) -> tuple[float, dict[int, float]]:
    """The total weight of the sets, and each seat's chance of being in the true one.

    A set in which every wolf is dead counts for nothing, because the game would be over.
    """
    total, shares = _sums(weights, wolves)
    if len(weights) - len(alive := set(living)) >= wolves:
        all_dead = {seat: (good, 0.0 if seat in alive else wolf) for seat, (good, wolf) in weights.items()}
        excluded, excluded_shares = _sums(all_dead, wolves)
        total, shares = total - excluded, {seat: shares[seat] - excluded_shares[seat] for seat in shares}
    if total <= 0:  # The evidence fits no set, as when cards have changed sides.
        return 0.0, dict.fromkeys(weights, wolves / len(weights))
    return total, {seat: min(1.0, max(0.0, share / total)) for seat, share in shares.items()}


def _sums(weights: Weights, wolves: int) -> tuple[float, dict[int, float]]:
    before = [[1.0] + [0.0] * wolves]
    for good, wolf in weights.values():
        before.append(_times(before[-1], good, wolf))
    total, after, shares = before.pop()[wolves], before[0], {}
    for seat, (good, wolf) in reversed(list(weights.items())):
        earlier = before.pop()
        shares[seat] = wolf * sum(earlier[count] * after[wolves - 1 - count] for count in range(wolves))
        after = _times(after, good, wolf)
    return total, shares
