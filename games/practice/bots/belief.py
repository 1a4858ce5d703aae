"""One player's posterior over who is a wolf: the public evidence, combined with his private knowledge."""

from collections.abc import Mapping
from typing import NamedTuple

from games.practice.bots import wolf_sets
from games.practice.bots.evidence import IS_GOOD, IS_WOLF, Evidence, Theory


class Belief(NamedTuple):
    """`wolf` is each seat's posterior of being a wolf. `reading` is the same, given that `seer` is the real seer."""

    seer: int | None  # The most probable real seer among the claimants, if any.
    wolf: Mapping[int, float]
    reading: Mapping[int, float]


def form(
    evidence: Evidence, me: int, known: Mapping[int, bool], leanings: Mapping[int, float], seer: int | None = None
) -> Belief:
    """The belief of the good player in seat `me`. `known` says of some seats whether they are wolves.

    `leanings` multiply each claimant's prior. `seer` is the real seer's seat, if the player is sure of it.
    """
    story = evidence.story
    theories = [evidence.theories.get(seer) or evidence.theory(seer)] if seer else evidence.theories.values()
    weighed: list[tuple[float, Theory, dict[int, float]]] = []
    for theory in theories:
        seats = dict(theory.seats)
        for seat, is_wolf in known.items():
            if_good, if_wolf = IS_WOLF if is_wolf else IS_GOOD
            seats[seat] = seats[seat][0] * if_good, seats[seat][1] * if_wolf
        seats[me] = seats[me][0], 0.0
        total, chances = wolf_sets.weigh(seats, story.wolf_count, story.living)
        weighed.append((total * theory.weight * leanings.get(theory.seer or 0, 1), theory, chances))
    _weight, best, reading = max(weighed, key=lambda entry: entry[0])
    overall = sum(weight for weight, _theory, _chances in weighed)
    if not overall:
        return Belief(seer, reading, reading)
    wolf = {seat: sum(weight * chances[seat] for weight, _theory, chances in weighed) / overall for seat in story.seats}
    return Belief(best.seer, wolf, reading)
