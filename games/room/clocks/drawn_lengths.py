"""Random night step durations, seeded by the match, so that timing does not reveal who had something to decide."""

from random import Random

from games.engine.projection import Public
from games.engine.roles.shared import CONFIRM_CARD
from games.models import Match, Room
from games.room.clocks import patience, step_lengths
from games.room.loaded_room import Scene

THINKING = 2.5  # The longest minimum, as a multiple of the shortest. By default that is 8 to 20 seconds.
SHORTEST_CALL = 8
SHORTEST_PACK_CALL = 3
FULL_CALL_SHARE = 1 / 8
ROLL_CALL = 4  # A role that is woken only to confirm its card has nothing to decide or to learn.
SHORTEST_SHARED_CALL = 10  # An answer within six seconds leaves no trace in it.
SHARING = 3  # How many calls in a row share one clock's spare time.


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
    A call that waits for people can outlast its clock, so a full one is then drawn to do that too.
    """
    match, public = scene.match, scene.game.public
    if any(line.text == CONFIRM_CARD for line in public.script):
        return min(ROLL_CALL, clock)
    draws = _draws(match, public)
    if public.timer == "night_step" and _all_are_in_play(match, public):
        shortest, share = SHORTEST_SHARED_CALL, _share_of_spare_time(match, public)
    else:
        shortest = SHORTEST_PACK_CALL if public.timer == "pack" else SHORTEST_CALL
        share = 1.0 if draws.random() < FULL_CALL_SHARE else draws.random()
    if share == 1:
        return clock + (draws.uniform(0, patience.LONG_WAIT) if match.waits_for_people else 0)
    least = min(shortest, clock)
    return least + share * (clock - least)


def _all_are_in_play(match: Match, public: Public) -> bool:
    """Whether it is the first night and the table knows that every role is alive, so that there is less to hide."""
    return public.round == 1 and not match.spares and all(seat.alive for seat in public.seats)


def _share_of_spare_time(match: Match, public: Public) -> float:
    """From 0 to 1. Any call can draw any share, but `SHARING` in a row add up to at most 1."""
    place = (public.at or 0) % SHARING
    draws = Random(f"{match.seed}:shares")
    if draws.random() < FULL_CALL_SHARE:
        return int(draws.randrange(SHARING) == place)
    cuts = [0, *sorted(draws.random() for _call in range(SHARING))]
    return cuts[place + 1] - cuts[place]


def judged_call(room: Room, match: Match, public: Public, *, is_empty: bool) -> float:
    """The minimum duration of a role's call with eyes closed and a judge.

    `is_empty` means that the judge has nothing to enter. Thinking time is then simulated, up to the full clock.
    """
    draws, usual = _draws(match, public), step_lengths.seconds(room, "night_minimum")
    least = draws.uniform(usual / 2, usual)
    clock = step_lengths.seconds(room, public.timer or "night_step", needed=True)
    return max(least, draws.triangular(0, clock, 0)) if is_empty and usual else least
