"""The likelihood of the public story if each seat is good or a wolf, for each theory of who the real seer is.

The constants are rough likelihoods of an act by a good player and by a wolf. Only their ratios matter.
"""

from functools import cached_property
from typing import NamedTuple

from games.practice.bots import wolf_sets
from games.practice.bots.story import Story

NEARLY_NEVER = 0.002  # Not zero: cards can fool a check or change sides, and people do odd things.

# Each pair is (likelihood if the seat is good, likelihood if it is a wolf).
IS_GOOD, IS_WOLF = (1, NEARLY_NEVER), (NEARLY_NEVER, 1)
FAKES_SEER = (0.01, 1)
FAKES_SEER_OR_IS_FALSE = (0.5, 1)  # A theory names one double, so this is for a board with several false seers.
UNDISPUTED_CLAIM, DISPUTED_CLAIM = (1, 0.12), (0.2, 1)
WAS_SAVED, DIED_ALONE, DIED_WITH_ANOTHER = (1, 0.1), (1, 0.06), (1, 0.7)
FOUND_GOOD, FOUND_WOLF = (1, 0.05), (0.05, 1)
NEVER_SPEAKS, CONTRADICTS_HIMSELF = (0.6, 1), (0.05, 1)
SIDES_WITH_REAL, SIDES_WITH_FAKE = (0.6, 0.35), (0.4, 0.65)
# An exile ballot mostly repeats the side that its voter took, so it is weak evidence. Sheriff ballots are ignored.
VOTES_OUT_WOLF, VOTES_OUT_GOOD = (1.1, 0.8), (0.96, 1.1)
TRUSTS_WOLF, TRUSTS_GOOD = (0.98, 1.05), (1.02, 0.95)
SUSPECTS_WOLF, SUSPECTS_GOOD = (1.05, 0.85), (0.98, 1.07)
# What a fake seer says of a target, as shares of all his checks.
FAKE_CLEARS_GOOD, FAKE_CLEARS_WOLF, FAKE_FRAMES_GOOD, FAKE_SELLS_WOLF = 0.37, 0.25, 0.35, 0.03
FAKE_NAMES_A_PAIR = 0.5
REAL_SEER_LIVES_A_NIGHT = 0.3
SEER_STAYS_HIDDEN = 0.02


class Theory(NamedTuple):
    """A hypothesis of who the seer is (None: he has not claimed). `weight` is its prior, `seats` its likelihoods."""

    seer: int | None
    double: int | None  # Who else claims the card honestly, such as a false seer.
    weight: float
    seats: dict[int, tuple[float, float]]


class Evidence:
    """The theories that a story allows. It is as public as the story, so bots can share it."""

    def __init__(self, story: Story) -> None:
        self.story = story

    @cached_property
    def theories(self) -> list[Theory]:
        story = self.story
        return [
            self.theory(seer, double)
            for seer in (*story.seers, None)
            for double in (*story.doubles, None)
            if double is None or double != seer
        ]

    def theory(self, seer: int | None, double: int | None = None) -> Theory:
        story = self.story
        seats = _Weights(self._whoever_is_seer)
        accuracies = {double: story.doubles.get(double or 0, 0), seer: 1}
        rival = FAKES_SEER_OR_IS_FALSE if len(story.false_seers) > 1 else FAKES_SEER
        weight = self._prior(seer) * (self._prior(double) if story.false_seers else 1)
        for claimant in story.seers:
            is_honest = claimant in accuracies
            seats.apply(claimant, (1, 0) if is_honest else rival)
            for target, is_wolf in story.checks[claimant].items():
                check = _honest_check(is_wolf, accuracies[claimant]) if is_honest else self._fake_check(is_wolf)
                seats.apply(target, check)
            if claimant != seer:  # The real seer's pairs are weighed in `belief`, after what the listener knows.
                weight *= FAKE_NAMES_A_PAIR ** len(story.pairs[claimant])
        for speaker, backed in story.sides.items():
            if len(story.seers) > 1 and speaker not in story.seers:
                seats.apply(speaker, SIDES_WITH_REAL if backed in (seer, double) else SIDES_WITH_FAKE)
        if not story.false_seers:
            self._add_ties(seats)
        return Theory(seer, double, weight, seats)

    @cached_property
    def _whoever_is_seer(self) -> dict[int, tuple[float, float]]:
        story, seats = self.story, _Weights(dict.fromkeys(self.story.seats, (1.0, 1.0)))
        for seat, is_wolf in story.proven.items():
            seats.apply(seat, IS_WOLF if is_wolf else IS_GOOD)
        for seat, card in story.claims.items():
            if story.is_single_good_card(card) and card != story.seer_card and seat not in story.heirs:
                seats.apply(seat, UNDISPUTED_CLAIM if story.is_undisputed_god(seat) else DISPUTED_CLAIM)
        for seat in story.slips:
            seats.apply(seat, CONTRADICTS_HIMSELF)
        for witch, saved in story.saves.items():
            if story.is_undisputed_god(witch) and saved != witch:
                seats.apply(saved, WAS_SAVED)
        for findings in story.believed_findings.values():
            for (seat, *others), is_wolf in findings.items():
                if not others:  # Groups are weighed in `belief`.
                    seats.apply(seat, FOUND_WOLF if is_wolf else FOUND_GOOD)
        for dead in story.dawns:
            for seat in dead:
                seats.apply(seat, DIED_ALONE if len(dead) == 1 else DIED_WITH_ANOTHER)
        for seat in story.had_a_turn - story.heard:
            seats.apply(seat, NEVER_SPEAKS)
        if story.false_seers:  # There are then too many theories to weigh the ties afresh for each.
            self._add_ties(seats)
        return seats

    def _fake_check(self, is_wolf: bool) -> tuple[float, float]:
        """The likelihood ratios of a fake seer's reported check, against a real seer who picks targets uniformly."""
        players, wolves = len(self.story.seats), self.story.wolf_count
        of_good, of_wolf = (FAKE_FRAMES_GOOD, FAKE_SELLS_WOLF) if is_wolf else (FAKE_CLEARS_GOOD, FAKE_CLEARS_WOLF)
        return of_good * (players - 1) / max(1, players - wolves), of_wolf * (players - 1) / max(1, wolves - 1)

    def _add_ties(self, seats: "_Weights") -> None:
        """Adds ballots and suspicions. Each ties two seats, and weighs one by the other's posterior before any tie."""
        story = self.story
        if not (story.ballots or story.suspicions):
            return
        _total, chances = wolf_sets.weigh(seats, story.wolf_count, story.seats)

        def tie(actor: int, target: int, on_wolf: tuple[float, float], on_good: tuple[float, float]) -> None:
            by_wolf, of_wolf = chances[actor], chances[target]
            if_actor = tuple(of_wolf * on_wolf[side] + (1 - of_wolf) * on_good[side] for side in (0, 1))
            if_target = tuple(by_wolf * pair[1] + (1 - by_wolf) * pair[0] for pair in (on_good, on_wolf))
            # The actor's factors already hold the act's likelihood, so the target's are normalised to count it once.
            overall = (1 - of_wolf) * if_target[0] + of_wolf * if_target[1]
            seats.apply(actor, (if_actor[0], if_actor[1]))
            seats.apply(target, (if_target[0] / overall, if_target[1] / overall))

        for voter, target in story.ballots:
            if voter not in story.seers or target not in story.seers:  # Rival seers always vote against each other.
                tie(voter, target, VOTES_OUT_WOLF, VOTES_OUT_GOOD)
        for (speaker, subject), suspects in story.suspicions.items():
            tie(speaker, subject, *((SUSPECTS_WOLF, SUSPECTS_GOOD) if suspects else (TRUSTS_WOLF, TRUSTS_GOOD)))

    def _prior(self, seer: int | None) -> float:
        story = self.story
        if seer in story.slips:
            return NEARLY_NEVER
        if seer is not None:
            nights_lived = sum(seer not in dead for dead in story.dawns[1:]) if seer in story.living else 0
            return float(REAL_SEER_LIVES_A_NIGHT**nights_lived)
        # A seer runs if there is an election, and claims in his first speech.
        yet_to_speak = (story.runners or set(story.living)) - story.heard - story.had_a_turn
        return SEER_STAYS_HIDDEN + len(yet_to_speak) / 2


def _honest_check(is_wolf: bool, accuracy: float) -> tuple[float, float]:
    true, false = max(accuracy, NEARLY_NEVER), max(1 - accuracy, NEARLY_NEVER)
    return (false, true) if is_wolf else (true, false)


class _Weights(dict[int, tuple[float, float]]):
    def apply(self, seat: int, factors: tuple[float, float]) -> None:
        good, wolf = self[seat]
        self[seat] = good * factors[0], wolf * factors[1]
