"""Lengths drawn from the match's seed, so that a night step's length does not tell who had something to decide."""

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
    """The same for a step however often it is reached, so that an undo cannot draw again."""
    return Random(f"{match.seed}:length:{public.round}:{public.step}:{public.at}")


def minimum(scene: Scene) -> float:
    """The least that a night step lasts with eyes open."""
    shortest = step_lengths.seconds(scene.room, "night_minimum")
    longest = shortest * THINKING
    if clock := step_lengths.seconds(scene.room, scene.game.public.timer or "night_step"):
        longest = max(shortest, min(longest, clock))
    return _draws(scene.match, scene.game.public).uniform(shortest, longest)


def call(scene: Scene, clock: float) -> float:
    """How long a call lasts with eyes closed and no judge, unless a real answer makes it longer.

    A living role can answer at any moment or let its clock run out, so every one of those lengths can be drawn too.
    """
    draws = _draws(scene.match, scene.game.public)
    shortest = SHORTEST_PACK_CALL if scene.game.public.timer == "pack" else SHORTEST_CALL
    return clock if draws.random() < FULL_CALL_SHARE else draws.uniform(min(shortest, clock), clock)


def judged_call(room: Room, match: Match, public: Public, *, is_empty: bool) -> float:
    """The least that a call lasts with eyes closed and a judge.

    One with nothing to enter `is_empty`, and also waits for an imagined player, who may take the whole clock.
    """
    draws, usual = _draws(match, public), step_lengths.seconds(room, "night_minimum")
    least = draws.uniform(usual / 2, usual)
    clock = step_lengths.seconds(room, public.timer or "night_step", needed=True)
    return max(least, draws.triangular(0, clock, 0)) if is_empty and usual else least
