"""Questions (`Prompt`) and answers (`Command`). Phones, the judge, timeouts, bots and sheets all use these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from .flow_versions import FIRST_FLOW
from .verbs import Verb
from .words import Line, RefusedError, _

JUDGE = 0  # The seat of prompts addressed to the judge, and of the pack as a whole.


class Command(NamedTuple):
    """An answer to a prompt, from whoever gives it. A game is its deal, rules and seed, plus its commands in order."""

    verb: str
    seat: int = JUDGE
    to: tuple[int, ...] = ()
    option: str | None = None
    passed: bool = False
    tentative: bool = False  # A wolf's pick, shown to the pack but not yet confirmed.
    minute: int = 1  # The engine has no clock, and one speaking order depends on the minute.
    flow: int = FIRST_FLOW  # The edition of the flow. Only a game's first command is read for it.
    drawn: str | None = None  # The result that a sheet records for a draw that this act makes. No player can set it.
    holds_dusk: bool = False  # If it ends the day, the flow waits before night falls, so that the wolves can end it.

    @property
    def target(self) -> int:
        return self.to[0]

    @property
    def withdraws(self) -> bool:
        """Whether it takes back a wolf's unconfirmed pick, so that he has none."""
        return self.tentative and not (self.to or self.passed or self.option)

    def dump(self) -> dict[str, Any]:
        """The form that is stored as JSON, without the fields that have their defaults. `load` reads it back."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults.get(name)}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Command":
        return cls(**{**stored, "to": tuple(stored.get("to", ()))})


class Prompt(NamedTuple):
    """A question to one seat: which seats to pick, which option to choose, or both. It is safe to show to that seat.

    With no seats to pick and no options it is a yes or no question: answering is yes, and passing is no.
    """

    seat: int
    verb: Verb
    ask: Line
    candidates: tuple[int, ...] = ()
    fewest: int = 0
    most: int = 0
    options: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()  # Options that are shown but may not be chosen.
    may_pass: bool = True
    decoy: bool = False  # It changes nothing, and is asked so that the real prompts do not stand out.
    interrupt: bool = False  # It is open, but nobody waits for it.
    joint: bool = False  # It is one wolf's vote in a choice that the pack makes together.
    key: str = ""  # Identifies this question, so that a late or repeated tap cannot answer another.
    gift: bool = False  # It comes from a gift. The card's own act may have the same verb.
    place: tuple[int, int] = (1, 1)  # Which question of how many it is, in a step that asks every seat the same number.

    def check(self, command: Command) -> None:
        """Raises `RefusedError` unless the command is a legal answer."""
        if command.tentative and not self.joint:
            raise RefusedError(_("Only the pack can show a pick before confirming it."))
        if command.withdraws:
            return
        if command.passed:
            if not self.may_pass:
                raise RefusedError(_("This cannot be passed: a choice has to be made."))
            return
        if len(set(command.to)) != len(command.to) or not self.fewest <= len(command.to) <= self.most:
            raise RefusedError(self._how_many(), n_fewest=self.fewest, n=self.most)
        for seat in command.to:
            if seat not in self.candidates:
                raise RefusedError(_("{seat} cannot be picked for this."), seat=seat)
        if command.option not in (self.options or (None,)) or command.option in self.barred:
            raise RefusedError(_("That option cannot be chosen."))

    def _how_many(self) -> str:
        if self.most == 0:
            return _("This question takes no seat.")
        if self.most == 1:
            return _("Pick exactly one seat.") if self.fewest else _("Pick one seat at most.")
        if self.fewest < self.most:
            return _("Pick between {n_fewest} and {n} different seats.")
        return _("Pick {n} different seats.")

    def answer(self, to: Iterable[int] = (), option: str | None = None) -> Command:
        """The command that gives this answer. It is checked only when it is pushed."""
        return Command(self.verb.key, self.seat, tuple(to), option)

    def decline(self) -> Command:
        """The command that passes."""
        return Command(self.verb.key, self.seat, passed=True)

    def withdraw(self) -> Command:
        """The command that takes back a wolf's unconfirmed pick."""
        return Command(self.verb.key, self.seat, tentative=True)


class Then(Enum):
    """What an act asks of the flow. Abilities only queue deaths and say this; the flow does the rest."""

    RESUME = auto()  # Settle the deaths, if there are any, and carry on. An interrupted speech starts again.
    NIGHTFALL = auto()  # From an interrupt: settle the deaths and end the day.
    REVOTE = auto()  # From the pause after the tally or the one after the exile: hold a fresh vote.
    SPARE = auto()  # From the exile's own pause: he is not exiled.


Effect = Callable[[Command], Then | None]


@dataclass(slots=True)
class Offer:
    """A prompt with what the viewer must not see: what answering it does."""

    prompt: Prompt
    do: Effect | None = None
    # The answer on a timeout. Without one it is passed, or drawn at random if it cannot be passed.
    default: Command | None = None
    secretly: bool = False  # The pause continues after the answer, so that its timing does not reveal who acted.
    shortlist: tuple[int, ...] = ()  # In a choice of the pack, phones may name only these. The judge may name any.
    afterwards: Callable[[], None] | None = None  # If it was used in a pause, this is called when the pause ends.
    # The possible results of the act's random draw. A sheet may fix one with `Command.drawn`.
    draws: tuple[str, ...] = ()

    def check(self, command: Command) -> None:
        self.prompt.check(command)
        if command.drawn not in (None, *self.draws):
            raise RefusedError(_("That option cannot be chosen."))


def at_random(prompt: Prompt, random: Random, pass_rate: float = 0.2) -> Command:
    """A random legal answer. Where passing is allowed, it passes with probability `pass_rate`."""
    if prompt.may_pass and random.random() < pass_rate:
        return prompt.decline()
    to = random.sample(prompt.candidates, random.randint(prompt.fewest, prompt.most))
    options = [option for option in prompt.options if option not in prompt.barred]
    return prompt.answer(to, random.choice(options) if options else None)
