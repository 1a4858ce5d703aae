"""A whole game played by talking bots, with no server. The wolves can be silent players who pick at random."""

import gc
import time
from random import Random

from games.engine import boards
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.prompts import Command, at_random
from games.engine.roles import ROLES
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, KILL, SEEN, VOTE, Intent
from games.practice.bots.bots import Bots, Company


def preset_game(key, seed):
    preset = PRESETS[key]
    return Game(boards.shuffle(preset.cards, Random(f"{key}{seed}")), HouseRules.load(preset.rules), seed)


def at_random_but_loyal(me, random):
    """A wolf that never interrupts, always casts its vote and its kill, and never harms one of the pack."""
    prompt = me.prompt
    if prompt.verb.intent is Intent.HARM and prompt.candidates:
        friends = {me.seat, *me.pack}
        others = tuple(seat for seat in prompt.candidates if seat not in friends)
        if len(others) < prompt.most:
            return prompt.decline() if prompt.may_pass else at_random(prompt, random)
        prompt = prompt._replace(candidates=others)
    return at_random(prompt, random, pass_rate=0 if prompt.verb in (VOTE, KILL, SEEN, END_SPEECH) else 0.2)


class BotTable:
    def __init__(self, game, seed=0, random_wolves=False, **company):
        self.game, self.talk, self.company = game, [], Company(str(seed), **company)
        self.random, self.slowest = Random(seed), 0
        self.random_seats = {
            seat for seat, card in enumerate(game.deal.seats, 1) if random_wolves and ROLES[card].team.is_wolf
        }

    def bots(self):
        deal = self.game.deal
        return Bots(self.game.public, self.talk, deal.seats + deal.spares, self.company)

    def _decide(self, decide, seat):
        me = self.game.view_for(seat).me
        gc.disable()  # As in `timeit`. A full collection takes as long as the process is large, whatever it falls on.
        try:
            started = time.process_time()
            decision = decide(me)
            self.slowest = max(self.slowest, time.process_time() - started)
        finally:
            gc.enable()
        return decision

    def speak(self, seat):
        if seat not in self.random_seats:
            self.talk.append(self._decide(lambda me: self.bots().speech(me), seat))

    def step(self):
        """Everybody who is asked answers, or else the step is closed."""
        game, moment = self.game, self.game.moment
        asked = [prompt for prompt in game.prompts() if prompt.seat and not prompt.interrupt]
        if game.public.step is StepName.DISCUSSION:
            for seat in game.public.seats:
                if seat.alive:
                    self.speak(seat.seat)
        if not asked:
            game.push(Command("next", flow=NEWEST_FLOW))
            return
        if asked[0].verb is END_SPEECH:
            self.speak(asked[0].seat)
        bots = self.bots()
        for prompt in asked:
            if game.moment != moment or prompt not in game.prompts(prompt.seat):
                continue
            if prompt.seat in self.random_seats:
                command = at_random_but_loyal(game.view_for(prompt.seat).me, self.random)
            else:
                command = (
                    prompt.decline() if prompt.decoy and prompt.may_pass else self._decide(bots.answer, prompt.seat)
                )
            game.push(command._replace(flow=NEWEST_FLOW, minute=self.random.randrange(60)))

    def play(self):
        while not self.game.over:
            self.step()
        return self

    @property
    def winner(self):
        return self.game.events[-1].data["winner"]

    @property
    def first_exile_is_wolf(self):
        """None if nobody was ever exiled."""
        exiles = (event.data["seat"] for event in self.game.events if event.kind == "exile" and event.data["seat"])
        return next((ROLES[self.game.deal.seats[seat - 1]].team.is_wolf for seat in exiles), None)
