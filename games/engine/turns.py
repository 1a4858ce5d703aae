"""When a role is asked: its turns in the night and its windows in the day."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from .house_rules import check_rule
from .verbs import Verb


class Part(IntEnum):
    """The three parts of a night, in order."""

    DUSK = 0
    FIRST_HALF = 1
    SECOND_HALF = 2


class LeagueCall(Enum):
    """Where a turn goes under the league's order of calls. One with none of these keeps its place."""

    BEFORE_PACK = auto()
    POTION = auto()  # It keeps its place too, and marks where the next kind goes.
    AFTER_POTIONS = auto()


class Shape(NamedTuple):
    """How many seats and options a question asks for. Decoys copy it, so that they take the same taps."""

    picks: int = 1
    options: int = 0
    half: bool = False  # Pick half of the other players.
    grows: bool = False  # It may take one pick more each night, up to `picks`, and how many it takes is a secret.


_DECLARED: set[tuple[Part, str]] = set()

ONE_SEAT = Shape()
YES_OR_NO = Shape(picks=0)


@dataclass(frozen=True, eq=False)
class Turn:
    """One question of the night. It is asked whether or not anybody can answer it."""

    key: str
    part: Part
    line: str  # What the judge says once the role's eyes are open.
    shape: Shape | None = ONE_SEAT  # With None, the role wakes but is asked nothing.
    who: str = ""  # Whom the judge calls, if not the role by its name.
    rank: int = 0  # Within a part, turns go by rank and then by the order of the registry.
    first_night_only: bool = False
    only: str = ""  # Limits it to one value of the house rule `night`: "together" or "in_turn".
    after: tuple[str, ...] = ()  # The keys of the turns in the same part whose outcome it needs.
    alone: bool = False  # It changes what later turns can do, so no other turn shares its step.
    changes_card: bool = False  # It can give its player another card, so the pack is formed only after it.
    joins: bool = False  # It continues the previous call, with the same eyes open.
    leads: bool = False  # With eyes closed, the next turn continues its call.
    by_pack: bool = False  # The pack answers it together.
    anyone: bool = False  # Any seat may be asked it, even one that has a turn of its own in the same step.
    may_wait: bool = False  # If its step runs out, it stays open in the next.
    touch: bool = False  # The judge has to touch the players to wake them.
    from_second_night: bool = False
    alone_if: str = ""  # The house rule under which it runs `alone`.
    with_rule: str = ""  # It comes only under this house rule.
    without_rule: str = ""  # This house rule leaves it out.
    league: LeagueCall | None = None

    def __post_init__(self) -> None:
        for rule in self.alone_if, self.with_rule, self.without_rule:
            check_rule(rule)
        _DECLARED.add((self.part, self.key))

    def check(self) -> None:
        """Raises `ValueError` for a misspelt key in `after`, which would otherwise be silently ignored."""
        for key in self.after:
            if not any((part, key) in _DECLARED for part in Part if part <= self.part):
                raise ValueError(f"the turn {self.key!r} comes after {key!r}, but there is no such turn before it")


class Window(Enum):
    """A moment of the day at which an ability can be used."""

    # Speeches, which can be interrupted.
    ELECTION = "election"
    DEBATE = "debate"
    TIE = "tie"
    # Pauses, which last as long whether or not anybody can use them.
    DEATH = "death"
    BEFORE_DAWN = "before_dawn"
    TALLY = "tally"
    AFTER_VOTE = "after_vote"  # The vote and any revote have been shown, but have not taken effect.
    EXILE = "exile"
    AFTER_EXILE = "after_exile"


SPEECH_WINDOWS = (Window.ELECTION, Window.DEBATE, Window.TIE)


class Interrupt(NamedTuple):
    """A button for interrupting a speech, shown on every phone. `Ability.by_day` decides who may really use it."""

    verb: Verb
    names_seat: bool = False
    windows: tuple[Window, ...] = SPEECH_WINDOWS
    label: str = ""  # If it is empty, the verb's label is used.
