"""Plays a sheet through the same facade as a live game: listed moves are made, everything else is passed."""

from ..events import SUCCUMBED
from ..flow import early_endings
from ..flow.steps import Pace
from ..flow.victory import ABANDONED
from ..game import Game
from ..prompts import JUDGE, Command, Prompt
from ..step_names import StepName
from ..verbs import BADGE, END, NEXT, RUN, SELF_DESTRUCT, VERBS
from ..words import RefusedError, _, say
from .reading import Move, Round, Sheet, SheetError

ELECTION_STEPS = (StepName.CAMPAIGN, StepName.CAMPAIGN_TIE, StepName.LAST_CALL)


def replay(sheet: Sheet) -> Game:
    """Returns the game as it stands after the last round, or raises `SheetError` for the first move at fault."""
    game = Game(sheet.deal, sheet.rules, sheet.seed)
    for number, written in enumerate(sheet.rounds, 1):
        _RoundPlayer(game, written, number, sheet.flow).play()
    return game


class _RoundPlayer:
    def __init__(self, game: Game, written: Round, number: int, flow: int) -> None:
        self.game, self.number, self.minute, self.flow = game, number, written.minute, flow
        self.night, self.day = list(written.night), list(written.day)
        self.holds_dusk = any(
            move.verb in early_endings.VERBS or move.moment == (StepName.DAY_END, None) for move in self.day
        )

    def play(self) -> None:
        game = self.game
        this_round = game.public.round
        while not game.over and game.public.round == this_round:
            if game.public.step is StepName.NIGHT:
                self._night_step()
                continue
            if game.public.step is not StepName.DEAL:
                self._refuse_any(self.night)
            if not (self.day and self._try_day_move(self.day[0])):
                self._pass_step()
        self._refuse_any(self.night + self.day)

    def _refuse_any(self, moves: list[Move]) -> None:
        for move in moves[:1]:
            ended = _("The game had already ended.") if self.game.over else _("There was no moment for it.")
            text = _("The move {name} was never made. {reason}")
            raise SheetError(say(text, name=move.written, reason=move.refusal or say(ended)), self.number)

    def _push(self, command: Command) -> None:
        self.game.push(command._replace(minute=self.minute, flow=self.flow, holds_dusk=self.holds_dusk))

    def _awaited(self) -> list[Prompt]:
        """The questions that the step waits for. A sheet gives the pack's answer once, through the judge's prompt."""
        return [prompt for prompt in self.game.prompts() if not prompt.interrupt and not prompt.joint]

    def _night_step(self) -> None:
        musts = []
        for prompt in self._awaited():
            if move := next((move for move in self.night if self._make(move, prompt)), None):
                self.night.remove(move)
            elif prompt.may_pass:
                self._push(prompt.decline())
            else:
                musts.append(prompt)
        if self._awaited() != musts:
            return
        if self.day and self.day[0].moment and self._try_day_move(self.day[0]):
            return
        for prompt in musts:
            self._refuse_missing(prompt, self.night)
        self._push(Command(NEXT.key))

    def _refuse_missing(self, must: Prompt, moves: list[Move]) -> None:
        self._refuse_any([move for move in moves if (move.by, move.verb) == (must.seat, must.verb.key)])
        raise SheetError(say(_("A move that must be made is missing: {name}."), name=must.verb.key), self.number)

    def _pass_step(self) -> None:
        """Ends the step with no act. A pause's prompts are declined first, since a timeout's default may be an act."""
        if self.game.public.pace is Pace.FIXED:
            for prompt in self._awaited():
                if not prompt.may_pass:
                    self._refuse_missing(prompt, self.day)
                self._push(prompt.decline())
        self._push(Command(NEXT.key))

    def _make(self, move: Move, prompt: Prompt) -> bool:
        if (move.by, move.verb) != (prompt.seat, prompt.verb.key) or prompt.decoy:
            return False
        if move.with_gift and not prompt.gift:
            return False
        option = move.option or ABANDONED if prompt.verb is END else move.option
        command = prompt.decline() if prompt.verb is BADGE and not move.to else prompt.answer(move.to, option)
        if command.option and not prompt.options:  # No option was on offer, so it can only be the result of a draw.
            command = command._replace(option=None, drawn=option)
        try:
            self._push(command)
        except RefusedError as refusal:
            move.refusal = refusal.line
            return False
        return True

    def _try_day_move(self, move: Move) -> bool:
        now = self.game.public
        if not all(self._has_succumbed(seat) for seat in move.after):
            made = False
        elif move.verb == now.step and now.sealed:
            made = self._cast(move)
        elif move.by == JUDGE:
            is_due = move.moment == (now.step, now.at) if move.moment else now.pace is not Pace.GATE
            made = is_due and any(
                self._make(move, prompt) for prompt in (*self.game.corrections(self.flow), *self.game.departures())
            )
        elif move.verb == SELF_DESTRUCT.key and move.in_election != (now.step in ELECTION_STEPS):
            made = False
        elif move.verb in early_endings.VERBS:
            made = any(self._make(move, prompt) for prompt in self.game.early_endings())
        else:
            made = any(self._make(move, prompt) for prompt in self.game.prompts(move.by))
        if made:
            self.day.pop(0)
        return made

    def _has_succumbed(self, seat: int) -> bool:
        today = self.game.public.round
        return any(
            event.is_a(SUCCUMBED) and (event.round, event.data["seat"]) == (today, seat) for event in self.game.events
        )

    def _cast(self, move: Move) -> bool:
        """Casts all of a vote's ballots or, if any of them is illegal, none."""
        prompts = {prompt.seat: prompt for prompt in self._awaited()}
        if VERBS[move.verb] is RUN:
            cast: dict[int, tuple[int, ...]] = dict.fromkeys(move.to, ())
        else:
            cast = {voter: (target,) for voter, target in move.ballots.items() if target is not None}
        try:
            for seat, to in cast.items():
                if seat not in prompts:
                    raise RefusedError(_("{seat} cannot take part in this."), seat=seat)
                prompts[seat].check(prompts[seat].answer(to))
        except RefusedError as refusal:
            move.refusal = refusal.line
            return False
        for seat, prompt in prompts.items():
            self._push(prompt.answer(cast[seat]) if seat in cast else prompt.decline())
        return True
