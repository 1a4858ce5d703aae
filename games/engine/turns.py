"""When a role is asked: its turns in the night and its windows in the day."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple


class Part(IntEnum):
    DUSK = 0
    FIRST_HALF = 1
    SECOND_HALF = 2


class Shape(NamedTuple):
    """The taps that a question takes. Decoys copy it."""

    picks: int = 1
    options: int = 0
    half: bool = False  # Pick half of the other players.


ONE_SEAT = Shape()
YES_OR_NO = Shape(picks=0)


@dataclass(frozen=True, eq=False)
class Turn:
    """One question of the night. It is asked whether or not anybody can answer it."""

    key: str
    part: Part
    line: str  # What the judge says once the role's eyes are open.
    shape: Shape | None = ONE_SEAT  # None: the role only wakes.
    who: str = ""  # Whom the judge calls, if not the role by its name.
    rank: int = 0  # Within a part, turns go by rank and then by the order of the registry.
    first_night_only: bool = False
    only: str = ""  # One way of running the night, if not both.
    after: tuple[str, ...] = ()  # Turns of the same part whose outcome it needs.
    alone: bool = False  # It changes what later turns can do, so nothing runs beside it.
    changes_card: bool = False
    joins: bool = False  # It continues the previous call, with the same eyes open.
    by_pack: bool = False
    anyone: bool = False  # Any seat may hold it, beside a turn of its own.
    may_wait: bool = False  # If its step runs out, it stays open in the next.
    touch: bool = False  # The judge has to touch the players to wake them.


class Window(Enum):
    # Speeches, which can be interrupted.
    ELECTION = "election"
    DEBATE = "debate"
    TIE = "tie"
    # Pauses, which last as long whether or not anybody can use them.
    DEATH = "death"
    BEFORE_DAWN = "before_dawn"
    TALLY = "tally"
    EXILE = "exile"
    AFTER_EXILE = "after_exile"
