"""The one shape of a question and the one shape of an answer, for phones, judge, clock, bots and sheets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from .flow_versions import FIRST_FLOW
from .verbs import Verb
from .words import Line, RefusedError, _

JUDGE = 0  # The seat of prompts addressed to the judge, and of the pack as a whole.


class Command(NamedTuple):
    verb: str
    seat: int = JUDGE
    to: tuple[int, ...] = ()
    option: str | None = None
    passed: bool = False
    tentative: bool = False  # A wolf's pick, shown to the pack but not yet confirmed.
    minute: int = 1  # The engine has no clock, and one speaking order depends on the minute.
    flow: int = FIRST_FLOW  # The edition of the flow. Only a game's first command is read for it.

    @property
    def target(self) -> int:
        return self.to[0]

    def dump(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults.get(name)}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Command":
        return cls(**{**stored, "to": tuple(stored.get("to", ()))})


class Prompt(NamedTuple):
    """With no seats to pick and no options, it is a yes or no question: answering is yes, passing is no."""

    seat: int
    verb: Verb
    ask: Line
    candidates: tuple[int, ...] = ()
    fewest: int = 0
    most: int = 0
    options: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()  # Options that are shown but may not be chosen.
    may_pass: bool = True
    decoy: bool = False
    interrupt: bool = False  # Open, but nobody waits for it.
    joint: bool = False  # One voice in the pack's choice.
    key: str = ""
    gift: bool = False  # An act beside the card's own, which may have the same verb.

    def check(self, command: Command) -> None:
        if command.tentative and not self.joint:
            raise RefusedError(_("Only the pack can show a pick before confirming it."))
        if command.passed:
            if not self.may_pass:
                raise RefusedError(_("This cannot be passed: a choice has to be made."))
            return
        if len(set(command.to)) != len(command.to) or not self.fewest <= len(command.to) <= self.most:
            raise RefusedError(_("The number of different seats to pick is {n}."), n=self.most)
        for seat in command.to:
            if seat not in self.candidates:
                raise RefusedError(_("{seat} cannot be picked for this."), seat=seat)
        if command.option not in (self.options or (None,)) or command.option in self.barred:
            raise RefusedError(_("That option cannot be chosen."))

    def answer(self, to: Iterable[int] = (), option: str | None = None) -> Command:
        return Command(self.verb.key, self.seat, tuple(to), option)

    def decline(self) -> Command:
        return Command(self.verb.key, self.seat, passed=True)


class Then(Enum):
    """What an act asks of the flow. Abilities only queue deaths and say this; the flow does the rest."""

    RESUME = auto()
    NIGHTFALL = auto()
    STAY = auto()  # The exiled player stays in the game.
    STAY_AND_SPEAK = auto()
    REVOTE = auto()


Effect = Callable[[Command], Then | None]


@dataclass(slots=True)
class Offer:
    """A prompt with what the viewer must not see: what answering it does."""

    prompt: Prompt
    do: Effect | None = None
    default: Command | None = None  # On a timeout. Without one, it is passed, or drawn if it is a must.
    secretly: bool = False  # Its pause runs on, so that the moment of the tap tells nothing.
    shortlist: tuple[int, ...] = ()  # For a choice of the pack: the seats its phones may name, if fewer.
