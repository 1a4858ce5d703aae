"""The facade: push a command, read the open prompts, and get one viewer's view."""

from collections.abc import Coroutine, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import events, projection, verbs
from .boards import Deal
from .events import Event
from .flow import corrections, early_endings, rounds
from .flow.speeches import interrupts
from .flow.steps import Outstanding, Step
from .flow.victory import GameOver
from .flow_versions import FIRST_FLOW, FLOWS, NEWEST_FLOW, SECOND_FLOW
from .house_rules import HouseRules
from .projection import Public, View
from .prompts import JUDGE, Command, Offer, Prompt
from .roles import ROLES
from .step_names import StepName
from .table import Table
from .words import Line, RefusedError, _

TOO_LATE = _("That is not open now: the game has moved on, or it was already answered.")


def _checked(prompts: Iterable[Prompt], command: Command) -> Prompt:
    """The prompt to which the command is a legal answer. Raises `RefusedError` if there is none."""
    prompt = next((one for one in prompts if one.verb.key == command.verb), None)
    if prompt is None:
        raise RefusedError(TOO_LATE)
    prompt.check(command)
    return prompt


@dataclass
class RunningFlow:
    """The main flow, or a correction that runs on top of it."""

    coroutine: Coroutine[Any, None, None]
    step: Step | None = None


class Game:
    """One game of Werewolf, from the deal to its end. It is the engine's only entry point.

    It is deterministic: the same deal, rules, seed and commands always give the same events, so a game is restored by
    passing its commands back in, and undone by passing fewer. It has no clock, and a timeout is the judge's Next. A
    command that is refused changes nothing. `view_for` gives each viewer only what he may know, whereas `events`,
    `prompts` and `idle` hold secrets.
    """

    def __init__(self, deal: Deal, rules: HouseRules, seed: int = 0, commands: Iterable[Command] = ()) -> None:
        self.deal, self.rules, self.seed = deal, rules, seed
        self.commands: list[Command] = []
        self.moment = 0  # It goes up whenever the current step changes, and depends on nothing secret.
        board = (card for key, card in ROLES.items() if key in deal.seats + deal.spares)
        self._table = Table(map(ROLES.__getitem__, deal.seats), map(ROLES.__getitem__, deal.spares), board, rules, seed)
        self.first_round = self._table.round  # 0 on a board that opens by day.
        self._stack = [RunningFlow(rounds.play(self._table))]
        self._serial = 0
        self._front: Step | None = None
        self._since = projection.LogLengths(0, 0, 0)
        self.step_began = 0  # The place in `commands` of the one that led to the current step.
        self._earlier: Game | None = None
        self._advance(self._since)
        for command in commands:
            self.push(command)

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, oldest first, whoever may know it."""
        return self._table.events

    @property
    def flow(self) -> int:
        """The edition of the flow. The first command sets it, and until then it is `FIRST_FLOW`."""
        return self._table.flow

    @property
    def over(self) -> bool:
        """Whether the ending has been announced. No command is accepted after that."""
        return not self._stack

    @property
    def idle(self) -> bool:
        """Nobody is awaited, so the step waits only for its clock or the judge. This can be a secret."""
        return self._front is None or not self._front.open

    @property
    def _step(self) -> Step:
        if self._front is None:
            raise RefusedError(_("The game is over."))
        return self._front

    def prompts(self, seat: int | None = None) -> list[Prompt]:
        """The questions that are open to one seat, or to everyone. The judge's always include Next."""
        if self.over:
            return []
        seats = (JUDGE, *(player.seat for player in self._table.players)) if seat is None else (seat,)
        found = [offer.prompt for asked in seats for offer in self._offers(asked)]
        return found + self._controls() if JUDGE in seats else found

    def outstanding(self) -> list[Outstanding]:
        """Every real question that the step still holds, including those behind a decoy. This is a secret."""
        return self._front.outstanding() if self._front else []

    def corrections(self, flow: int = NEWEST_FLOW) -> list[Prompt]:
        """The rulings that the judge is offered now, as prompts. A game of an earlier `flow` accepts a few more."""
        if self.over:
            return []
        found = corrections.available(self._table, self._step, flow)
        # A correction that names a seat is harmless or illegal when repeated, so its key can outlast the step. Any
        # other gets a key that holds only for the step that the judge was looking at.
        return [
            prompt._replace(key=f"{'fix' if prompt.candidates else self.moment}.{prompt.verb.key}") for prompt in found
        ]

    def departures(self) -> list[Prompt]:
        """The two ways to record that a player has left the table: by his own wish, or put out by the host."""
        flow = self.flow if self.commands else NEWEST_FLOW
        return corrections.departures(self._table, self._front, flow) if self._front else []

    def early_endings(self) -> list[Prompt]:
        """The ways in which the wolves may end the game now. Those that are addressed to a seat are a secret."""
        found = early_endings.available(self._table, self._front) if self._front else ()
        return [prompt._replace(key=f"end{self._table.round}.{prompt.seat}.{prompt.verb.key}") for prompt in found]

    def recasts(self, seat: int) -> list[Prompt]:
        """The prompt that changes this seat's ballot, while its vote is open. Nobody waits for it."""
        return [offer.prompt] if self._front and (offer := self._front.recasts.get(seat)) else []

    def _offers(self, seat: int) -> list[Offer]:
        step = self._step
        offers = [step.open[seat]] if seat in step.open else []
        if 1 <= seat <= len(self._table.players):
            offers += interrupts(self._table, step.window, seat)
        return offers

    def _controls(self) -> list[Prompt]:
        controls = [verbs.NEXT]
        if any(offer.prompt.decoy for offer in self._step.open.values()):
            controls.append(verbs.PASS_DECOYS)
        return [
            Prompt(JUDGE, verb, Line(verb.label), may_pass=False, interrupt=True, key=f"{self.moment}.{verb.key}")
            for verb in controls
        ]

    def push(self, command: Command) -> list[Event]:
        """Plays one command and returns the events that it caused, or raises `RefusedError` and changes nothing."""
        table, step = self._table, self._step
        if command.passed:
            command = command._replace(to=(), option=None)
        before = projection.LogLengths(len(table.events), len(table.public), len(table.script))
        if self.commands:
            self._apply(step, command)
        else:
            self._apply_first(step, command)
        table.minute, table.holds_dusk = command.minute, command.holds_dusk
        self.commands.append(command)
        self.__dict__.pop("public", None)
        self._advance(before)
        return table.events[before.events :]

    def _apply_first(self, step: Step, command: Command) -> None:
        """The first command that is accepted fixes the edition of the flow for the whole game."""
        if command.flow not in FLOWS:
            raise RefusedError(_("This game was played with a newer version of the app."))
        self._table.flow = command.flow
        try:
            self._apply(step, command)
        except RefusedError:
            self._table.flow = FIRST_FLOW
            raise

    def _apply(self, step: Step, command: Command) -> None:
        offer = step.offer_to(command.seat)
        if offer and offer.prompt.verb.key == command.verb:
            offer.check(command)
            step.answer(command)
        elif command.verb in early_endings.VERBS:
            _checked((prompt for prompt in self.early_endings() if prompt.seat == command.seat), command)
            self._stack.append(RunningFlow(early_endings.carry_out(self._table, command, step)))
        elif command.seat == JUDGE:
            self._control(step, command)
        else:
            offer = next((o for o in self._offers(command.seat) if o.prompt.verb.key == command.verb), None)
            if offer is None:
                raise RefusedError(TOO_LATE)
            offer.check(command)
            step.perform(offer, command)

    def _control(self, step: Step, command: Command) -> None:
        table = self._table
        if command.verb == verbs.NEXT.key:
            step.close()
        elif command.verb == verbs.PASS_DECOYS.key:
            step.pass_decoys()
        elif command.verb == verbs.NOTICE.key and command.option in events.NOTICES:
            table.announce(events.NOTICE, what=command.option, to=list(command.to))
            if command.option == "skip":  # It is about the step before, so it is said ahead of this step's lines.
                table.script.insert(self._since.script, table.script.pop())
        else:
            rulings = *self.corrections(table.flow), *corrections.departures(table, step, table.flow)
            prompt, place = _checked(rulings, command), self._place_in_sheet()
            table.announce(
                events.DEPARTED if command.verb in corrections.DEPARTURES else events.CORRECTION,
                verb=command.verb,
                to=list(command.to),
                option=command.option,
                during=StepName.DAY_END if place.name is StepName.CONSENT else place.name,
                at=place.at,
                # Editions have different steps, so `during` and `at` need the edition to be understood.
                **({"flow": table.flow} if table.flow >= SECOND_FLOW else {}),
            )
            if prompt.verb is verbs.RESTART_VOTE:
                self._number(step)
                self._front = None
            self._stack.append(RunningFlow(corrections.correct(table, command, step)))

    def _place_in_sheet(self) -> Step:
        """Sheets omit extra speeches and polls, so a correction made in one records the step that it interrupted."""
        main, *on_top = (flow.step for flow in self._stack if flow.step)
        return next((step for step in reversed(on_top) if step.name not in (StepName.FLOOR, StepName.CONSENT)), main)

    def _number(self, step: Step) -> None:
        self._serial += 1
        step.serial = self._serial

    def _advance(self, before: projection.LogLengths) -> None:
        """Runs the flow until it waits for somebody."""
        while self._stack:
            running = self._stack[-1]
            if running.step and not running.step.over:
                break
            try:
                running.step = step = running.coroutine.send(None)
                self._number(step)
                step.refresh()
            except StopIteration:
                self._stack.pop()
                if resumed := self._stack[-1].step:
                    resumed.refresh()
            except GameOver:
                self._stack.clear()
        front = self._stack[-1].step if self._stack else None
        if front is not self._front:
            if not self._held:  # Events hidden while an ending awaited the judge must appear in the next step's news.
                self._since, self.step_began = before, len(self.commands) - 1
            self._front = front
            self.moment += 1
            self._table.script += front.lines if front else ()

    @cached_property
    def public(self) -> Public:
        """What everybody may know now."""
        if self._held:
            return projection.held(self._before_verdict().public, self._step, self.moment)
        return projection.public(self._table, self._front, self.moment, self._since)

    @property
    def _held(self) -> bool:
        return self._front is not None and self._front.name is StepName.VERDICT

    def _before_verdict(self) -> "Game":
        """Until the judge confirms an ending, the table sees the game as it was before the move that ends it."""
        if self._earlier is None or len(self._earlier.commands) != self.step_began:
            self._earlier = Game(self.deal, self.rules, self.seed, self.commands[: self.step_began])
        return self._earlier

    def view_for(self, viewer: int | None) -> View:
        """A frozen copy of all that one viewer may know. The viewer is a seat, `JUDGE`, or None for a spectator."""
        if viewer is None:
            return View(self.public)
        if viewer == JUDGE:
            public = (
                projection.public(self._table, self._front, self.moment, self._since) if self._held else self.public
            )
            return View(public, secrets=projection.secrets(self._table, self._front, self.prompts(), self._since))
        if self._held:
            return View(self.public, projection.private(self._before_verdict()._table, None, viewer, []))
        return View(self.public, projection.private(self._table, self._front, viewer, self.prompts(viewer)))

    def view_from_above(self) -> View:
        """What an onlooker may be shown: the cards and the night's acts, but no ending that waits for the judge."""
        if self._held:
            return View(self.public, secrets=projection.from_above(self._before_verdict()._table, None))
        return View(self.public, secrets=projection.from_above(self._table, self._front))
