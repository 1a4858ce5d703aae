"""When a player who is out has no further part in the game."""

from collections.abc import Sequence

from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Public
from games.engine.step_names import StepName

# A player who is out may still have to act in these steps, and in any pause for abilities.
AFTERMATH = (StepName.LAST_WORDS, StepName.BADGE, StepName.FLOOR, StepName.VERDICT)


def has_finished(public: Public, events: Sequence[Event], number: int) -> bool:
    """Whether a player is out and past his shot, last words and badge. The answer depends on nothing secret."""
    seat = public.seats[number - 1]
    if seat.alive or seat.sheriff:
        return False
    if not (public.step.is_pause or public.step in AFTERMATH):
        return True
    for event in reversed(events):
        if event.is_a(kinds.DIED) and event.data["seat"] == number:
            return False
        if event.is_a(kinds.NIGHTFALL, kinds.DEBATE, kinds.TALLY):  # The current step follows a later death.
            return True
    return False
