"""Random night step durations, seeded by the match, so that timing does not reveal who had something to decide."""

from random import Random

from games.engine.projection import Public
from games.models import Match, Room
from games.room.clocks import step_lengths
from games.room.loaded_room import Scene

THINKING = 2.5  # The longest minimum, as a multiple of the shortest. By default that is 8 to 20 seconds.
SHORTEST_CALL = 8
SHORTEST_PACK_CALL = 3
FULL_CALL_SHARE = 1 / 8


def _draws(match: Match, public: Public) -> Random:
    """A generator seeded by the match and the step, so that an undo cannot reroll the duration."""
    return Random(f"{match.seed}:length:{public.round}:{public.step}:{public.at}")


def minimum(scene: Scene) -> float:
    """The minimum duration of an eyes-open night step, in seconds."""
    shortest = step_lengths.seconds(scene.room, "night_minimum")
    longest = shortest * THINKING
    if clock := step_lengths.seconds(scene.room, scene.game.public.timer or "night_step"):
        longest = max(shortest, min(longest, clock))
    return _draws(scene.match, scene.game.public).uniform(shortest, longest)


def call(scene: Scene, clock: float) -> float:
    """The duration of a role's call with eyes closed and no judge. A late real answer can extend it.

    The draw covers every duration that a living role could cause, up to the full clock, so it hides a dead role.
    """
    draws = _draws(scene.match, scene.game.public)
    shortest = SHORTEST_PACK_CALL if scene.game.public.timer == "pack" else SHORTEST_CALL
    return clock if draws.random() < FULL_CALL_SHARE else draws.uniform(min(shortest, clock), clock)


def judged_call(room: Room, match: Match, public: Public, *, is_empty: bool) -> float:
    """The minimum duration of a role's call with eyes closed and a judge.

    `is_empty` means that the judge has nothing to enter. Thinking time is then simulated, up to the full clock.
    """
    draws, usual = _draws(match, public), step_lengths.seconds(room, "night_minimum")
    least = draws.uniform(usual / 2, usual)
    clock = step_lengths.seconds(room, public.timer or "night_step", needed=True)
    return max(least, draws.triangular(0, clock, 0)) if is_empty and usual else least
