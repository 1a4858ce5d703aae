"""Temporary conditions on a player. Each status says when it ends, and the flow then removes it."""

from dataclasses import dataclass
from enum import Enum, auto

from .causes import Cause
from .verbs import Verb


class Until(Enum):
    """The moment at which the flow lifts a status."""

    DAYBREAK = auto()  # The night has been resolved, but not yet announced.
    SPOKEN = auto()  # His speech in the debate has ended. If he has none, the debate or the day has ended.
    VOTED = auto()  # The next exile vote to open is over and settled.
    EVENING = auto()  # All else of the day is settled, and night is about to fall.
    DUSK = auto()  # The next night begins.
    EVER = auto()


@dataclass(frozen=True, eq=False)
class Status:
    """A condition that `Table.give` puts on a player. It is never stored, and only the judge sees its mark.

    A role may declare its own to remember whom it chose. The flow itself enforces the fields below.
    """

    until: Until = Until.DUSK
    mark: str = ""  # Its note on the judge's ring, if it has one.
    bars: tuple[Verb, ...] = ()  # He is not offered these acts.
    kills: Cause | None = None  # He dies of this, as a death by day, when the status ends.
    undying: bool = False  # Only a cause that is `certain` kills him.
    unexilable: bool = False  # No exile vote may name him.
    godlike: bool = False  # He counts as a living god as well, so the wolves need him out to empty that class.
    votes_against: int = 0  # Every exile vote starts with these against him.


# He has outlived an exile, and cannot vote, be voted for or hold the badge.
SIDELINED = Status(Until.EVER)
# He keeps his turn in the debate, but may only gesture.
SILENCED = Status()
# He has no shot if he dies tonight.
DISARMED = Status()
