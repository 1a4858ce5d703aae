"""A step is one wait of the flow: what is said, who is asked, and when it is over."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from .. import events
from ..flow_versions import SECOND_FLOW, THIRD_FLOW
from ..prompts import JUDGE, Command, Offer, Prompt, Then
from ..step_names import StepName
from ..table import Table
from ..turns import Window
from ..verbs import RUN
from ..words import Line


class Pace(Enum):
    """What ends a step."""

    ANSWERS = "answers"  # Over when everyone asked has answered.
    FIXED = "fixed"  # Lasts its whole clock, so that its length reveals nothing.
    MINIMUM = "minimum"  # Over once answered and a minimum time has passed.
    GATE = "gate"  # Waits for the judge.


class Outstanding(NamedTuple):
    """A real question that has not been answered, be it open now or still to come in the step."""

    prompt: Prompt
    fallback: Command | None  # What closing the step would enter for it. With None, the next step asks it again.
    # The commands that pass the decoys ahead of this question. None if another real question comes first.
    lead_up: tuple[Command, ...] | None = ()


@dataclass(eq=False)
class Step:
    """One wait of the flow, which hands it to `Game` by awaiting it and goes on once it is `over`.

    A step has no clock. Whoever drives the game ends it with Next, and every open question then takes its default.
    Its name, lines, timer and pace are public, so they must never depend on a secret.
    """

    table: Table
    name: StepName
    title: Line
    lines: tuple[Line, ...] = ()
    offers: Callable[[], Iterable[Offer]] = tuple  # Its questions. It is called again after a correction.
    timer: str | None = None  # Which of the room's timers sets its length.
    pace: Pace = Pace.ANSWERS
    seat: int | None = None  # Who has the floor or the pause.
    upcoming: tuple[int, ...] = ()  # Who speaks after him.
    window: Window | None = None  # It is set if the step can be interrupted.
    aside: Callable[[], Iterable[Line]] = tuple  # What only the judge reads.
    unattended: tuple[Line, ...] = ()  # What is said as well when there is no judge.
    # True once a correction or an interrupt has made the step pointless, which ends it.
    moot: Callable[[], bool] = bool
    sealed: bool = False  # It is a ballot, whose answers take effect only when it closes.

    serial: int = field(default=0, init=False)
    open: dict[int, Offer] = field(default_factory=dict, init=False)
    answers: dict[int, Command] = field(default_factory=dict, init=False)
    # For each ballot that has been cast, the offer that changes it. Nobody waits for these.
    recasts: dict[int, Offer] = field(default_factory=dict, init=False)
    times_cast: Counter[int] = field(default_factory=Counter, init=False)
    then: Then | None = field(default=None, init=False)
    used: list[Offer] = field(default_factory=list, init=False)  # The offers that were taken up and not passed.
    closed: bool = field(default=False, init=False)
    silent: set[tuple[int, str]] = field(default_factory=set, init=False)  # Each seat and verb that got no answer.

    def __await__(self) -> Generator["Step", None, Then | None]:
        self.table.has_unseen_ballots = False
        yield self
        return self.then

    @property
    def at(self) -> int | None:
        """What distinguishes it from the round's other steps of the same name: a seat, or a night step's number."""
        return self.seat

    @property
    def over(self) -> bool:
        is_deserted = self.seat is not None and self.table[self.seat].gone
        return self.closed or is_deserted or self.moot() or (self.pace is Pace.ANSWERS and not self.open)

    def picks_seen_by(self, seat: int) -> tuple[Command, ...]:
        return ()

    def refresh(self) -> None:
        """Works out the open questions from the table as it is now."""
        offers = {offer.prompt.seat: offer for offer in self.offers() if not self.table[offer.prompt.seat].gone}
        if self.sealed:
            # A ballot by or for someone who has since been put out is void, and the voter is asked again.
            self.answers = {
                seat: answer
                for seat, answer in self.answers.items()
                if seat in offers and set(answer.to) <= set(offers[seat].prompt.candidates)
            }
        self.open, self.recasts = {}, {}
        for seat, offer in offers.items():
            if seat in self.answers:
                self._allow_recast(offer)
            else:
                self.open[seat] = self.keyed(offer, self.times_cast[seat])

    def _allow_recast(self, offer: Offer) -> None:
        """Each ballot gets a new key, so that a repeated or late request cannot replace a newer choice."""
        if self.sealed and self.table.flow >= THIRD_FLOW:
            self.recasts[offer.prompt.seat] = self.keyed(offer, self.times_cast[offer.prompt.seat])

    def offer_to(self, seat: int) -> Offer | None:
        return self.open.get(seat) or self.recasts.get(seat)

    def keyed(self, offer: Offer, slot: int = 0) -> Offer:
        prompt = offer.prompt
        offer.prompt = prompt._replace(key=f"{self.serial}.{prompt.seat}.{slot}.{prompt.verb.key}")
        return offer

    def answer(self, command: Command) -> None:
        seat = command.seat
        offer = self.open.pop(seat, None) or self.recasts[seat]
        self.answers[seat] = command
        self.times_cast[seat] += self.sealed
        self.perform(offer, command)
        self._allow_recast(offer)

    def perform(self, offer: Offer, command: Command) -> None:
        self._record(offer, command)
        if command.passed or not offer.do:
            return
        self.used.append(offer)
        doomed = set(self.table.dying)
        then = offer.do(command)
        if not then and not self.table.dark and self.table.dying.keys() != doomed:
            then = Then.RESUME  # A death by day is settled at once, even if the act did not ask for that.
        if then:
            self.then = then
            self.closed = not offer.secretly

    def _record(self, offer: Offer, command: Command) -> None:
        table, prompt = self.table, offer.prompt
        if not prompt.verb.recorded:
            return
        by = None if prompt.seat == JUDGE else prompt.seat
        if command.passed:
            if table.dark and not prompt.decoy and (prompt.seat, command.verb) not in self.silent:
                table.tell(events.JUDGE_ONLY, events.PASSED, by=by, verb=command.verb)
            return
        audience = events.JUDGE_ONLY if prompt.decoy or not table.dark else (by,) if by else table.pack
        # A yes or no decoy asks about one seat, which is what gets recorded.
        to = command.to or ((dict(prompt.ask.args)["seat"],) if prompt.decoy else ())
        how = {"in_election": True} if self.window is Window.ELECTION else {"gift": True} if prompt.gift else {}
        table.tell(audience, events.ACTED, by=by, verb=command.verb, to=list(to), option=command.option, **how)

    def default(self, offer: Offer) -> Command:
        prompt = offer.prompt
        if offer.default or prompt.may_pass:
            return offer.default or prompt.decline()
        purpose = f"{prompt.verb.key}:{prompt.seat}"
        options = self.table.draw(purpose, (option for option in prompt.options if option not in prompt.barred))
        return prompt.answer(sorted(self.table.draw(purpose, prompt.candidates, prompt.most)), *options)

    def pass_decoys(self) -> None:
        while decoys := [offer for offer in self.open.values() if offer.prompt.decoy]:
            for offer in decoys:
                self.answer(offer.prompt.decline())

    def outstanding(self) -> list[Outstanding]:
        return [
            Outstanding(offer.prompt, self.default(offer)) for offer in self.open.values() if not offer.prompt.decoy
        ]

    def note_silence(self) -> None:
        """Records who has not answered as the step closes, so that the timeline does not show a timeout as a pass."""
        seats: dict[str, list[int]] = {}
        for prompt, fallback, _lead_up in self.outstanding() if self.table.flow >= SECOND_FLOW else ():
            has_picks = prompt.seat == JUDGE and self.picks_seen_by(JUDGE)
            # Not answering is the usual way to stay out of an election, so it is not recorded.
            if fallback and prompt.verb.lost and prompt.verb is not RUN and not has_picks:
                self.silent.add((prompt.seat, prompt.verb.key))
                seats.setdefault(prompt.verb.key, []).extend({prompt.seat} - {JUDGE})
        for verb, silent in seats.items():
            self.table.tell(events.JUDGE_ONLY, events.UNANSWERED, seats=sorted(silent), verb=verb)

    def close(self) -> None:
        """Time is up: whatever is open takes its default."""
        self.note_silence()
        while self.open and not self.closed:
            self.answer(self.default(next(iter(self.open.values()))))
        self.closed = True
