"""One player's posterior over who is a wolf: the public evidence, combined with his private knowledge."""

from collections.abc import Collection, Mapping
from math import prod
from typing import NamedTuple

from games.practice.bots import wolf_sets
from games.practice.bots.evidence import IS_GOOD, IS_WOLF, NEARLY_NEVER, Evidence, Theory


class Belief(NamedTuple):
    """`wolf` is each seat's posterior of being a wolf. `reading` is the same, given that `seer` is the real seer.

    Where an honest seer can be wrong, nobody stakes all on one claimant, and the two are equal.
    """

    seer: int | None  # The most probable real seer among the claimants, if any.
    wolf: Mapping[int, float]
    reading: Mapping[int, float]


def form(
    evidence: Evidence,
    me: int,
    known: Mapping[int, bool],
    leanings: Mapping[int, float],
    seer: int | None = None,
    groups: Collection[tuple[int, ...]] = (),
) -> Belief:
    """The belief of the good player in seat `me`. `known` says of some seats whether they are wolves.

    `leanings` multiply each claimant's prior. `seer` is a seat that he is sure sees the seer's card. He has been shown
    that each of `groups` has a wolf in it.
    """
    story = evidence.story
    theories = evidence.theories
    if seer:
        theories = [one for one in theories if seer in (one.seer, one.double)] or [evidence.theory(seer)]
    reported = {
        group
        for finder, findings in story.believed_findings.items()
        for group in findings
        if len(group) > 1 and finder != me and not known.get(finder)
    }
    weighed: list[tuple[float, Theory, dict[int, float]]] = []
    for theory in theories:
        seats = dict(theory.seats)
        for seat, is_wolf in known.items():
            if_good, if_wolf = IS_WOLF if is_wolf else IS_GOOD
            seats[seat] = seats[seat][0] * if_good, seats[seat][1] * if_wolf
        seats[me] = seats[me][0], 0.0
        for group in sorted({*groups, *reported, *story.pairs[theory.seer or 0]}):
            seats |= _with_a_wolf_among(group, seats, story.wolf_count)
        total, chances = wolf_sets.weigh(
            seats, story.wolf_count, story.seats if story.outlasts_wolves else story.living
        )
        weighed.append((total * theory.weight * leanings.get(theory.seer or 0, 1), theory, chances))
    _weight, best, reading = max(weighed, key=lambda entry: entry[0])
    overall = sum(weight for weight, _theory, _chances in weighed)
    if not overall:
        return Belief(seer, reading, reading)
    wolf = {seat: sum(weight * chances[seat] for weight, _theory, chances in weighed) / overall for seat in story.seats}
    return Belief(best.seer, wolf, wolf if story.false_seers else reading)


def _with_a_wolf_among(group: tuple[int, ...], seats: wolf_sets.Weights, wolves: int) -> wolf_sets.Weights:
    """The group's new weights. Each seat is good only as far as another of them is likely to be the wolf."""
    _total, chances = wolf_sets.weigh(seats, wolves, seats)

    def any_wolf(but: int | None = None) -> float:
        return max(NEARLY_NEVER, 1 - prod(1 - chances[seat] for seat in group if seat != but))

    share = any_wolf() ** (1 / len(group) - 1)  # Every seat's factors hold the news, which must count only once.
    return {seat: (seats[seat][0] * any_wolf(seat) * share, seats[seat][1] * share) for seat in group}
