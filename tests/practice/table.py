"""A whole game played by talking bots, with no server. The wolves can be silent players who pick at random."""

import gc
import time
from random import Random

from games.common.vocabulary import Act, Speech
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

OPINIONS = (Act.SUSPECTS, Act.WILL_VOTE)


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
        self.game, self.talk = game, []
        self.company = Company(str(seed), has_puppet=game.rules["puppet"], **company)
        self.random, self.slowest = Random(seed), 0
        self.random_seats = {
            seat for seat, card in enumerate(game.deal.seats, 1) if random_wolves and ROLES[card].team.is_wolf
        }

    def bots(self):
        deal = self.game.deal
        return Bots(self.game.public, self.talk, deal.seats + deal.spares, self.company)

    def _decide(self, decide, seat):
        me = self.game.view_for(seat).me
        return self._timed(lambda: decide(me))

    def _timed(self, decide):
        gc.disable()  # As in `timeit`. A full collection takes as long as the process is large, whatever it falls on.
        try:
            started = time.process_time()
            decision = decide()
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
        if asked[0].verb is VOTE:
            voters = [game.view_for(prompt.seat).me for prompt in asked if prompt.seat not in self.random_seats]
            self.talk += self._timed(lambda: self.bots().before_the_ballot(voters))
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
        return next((self.is_wolf(seat) for seat in exiles), None)

    def is_wolf(self, seat):
        return ROLES[self.game.deal.seats[seat - 1]].team.is_wolf

    @property
    def witch_saves_night_1(self):
        """None unless the pack's first victim was somebody else."""
        first = [event for event in self.game.events if event.round == 1]
        victims = [event.data["seat"] for event in first if event.kind == "victim"]
        if victims and victims[0] not in (None, self.game.deal.seats.index("witch") + 1):
            return any(event.kind == "acted" and event.data["verb"] == "save" for event in first)
        return None

    def cleared_by_duel_exiled(self):
        """For each player whom a duel showed to be no wolf: was he exiled afterwards?"""
        exiled = {event.data["seat"] for event in self.game.events if event.kind == "exile"}
        duels = (event.data for event in self.game.events if event.kind == "duel")
        return [duel["seat"] in exiled for duel in duels if not duel["won"]]


class LateSeerTable(BotTable):
    """The seer keeps back his 查杀, and his vote, until all others have spoken. He then gives the 查杀 alone."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.seer, self.held, self.followed = game.deal.seats.index("seer") + 1, None, []

    def speak(self, seat):
        super().speak(seat)
        speech = self.talk[-1]
        if seat == self.seer and (checks := [one for one in speech.remarks if one.act is Act.WOLF_CHECK]):
            self.held = checks[-1]
            kept = (one for one in speech.remarks if one != self.held and one.act not in OPINIONS)
            self.talk[-1] = speech._replace(remarks=tuple(kept))

    def step(self):
        public, held = self.game.public, self.held
        if public.step is not StepName.VOTE or not held:
            return super().step()
        self.held = None
        if not (public.seats[self.seer - 1].alive and public.seats[held.seats[0] - 1].alive):
            return super().step()
        sides = {one.seat: said.seats[0] for one in self.talk for said in one.remarks if said.act is Act.SIDES_WITH}
        self.talk.append(Speech.made_now(public, self.seer, [held])._replace(step="speech", moment=public.moment - 1))
        while self.game.moment == public.moment:
            super().step()
        tally = next(event for event in reversed(self.game.events) if event.kind == "tally")
        self.followed += [
            target == held.seats[0]
            for voter, target in tally.data["ballots"]
            if sides.get(voter) == self.seer and not self.is_wolf(voter)
        ]
        return None
