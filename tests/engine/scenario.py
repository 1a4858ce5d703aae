"""A game told move by move through the facade. Whatever a test does not mention is passed."""

from games.engine import sheets
from games.engine.boards import Deal, check_deal, check_rules
from games.engine.flow.steps import Pace
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE, Command


class Scenario:
    """Seats are dealt in the order written; `wolf` is a werewolf and `-` a villager. No sheriff unless asked for."""

    def __init__(self, seats, spares="", seed=0, minute=1, flow=NEWEST_FLOW, **rules):
        short = {"wolf": "werewolf", "-": "villager"}
        deal = Deal(*(tuple(short.get(word, word) for word in cards.split()) for cards in (seats, spares)))
        house_rules = HouseRules.load({"sheriff": False} | rules)
        check_deal(deal)
        check_rules(deal.seats + deal.spares, house_rules)
        self.game = Game(deal, house_rules, seed)
        self.minute, self.flow = minute, flow

    # Single moves.

    def do(self, seat, verb, *what, tentative=False):
        """Now or never. `what` is seats and perhaps an option."""
        to = tuple(item for item in what if isinstance(item, int))
        option = next((item for item in what if isinstance(item, str)), None)
        return self.game.push(Command(verb, seat, to, option, tentative=tentative, minute=self.minute, flow=self.flow))

    def decline(self, seat, verb):
        self.game.push(Command(verb, seat, passed=True, minute=self.minute, flow=self.flow))

    def judge(self, verb, *what):
        return self.do(JUDGE, verb, *what)

    def next(self):
        """The judge's Next, or the clock running out."""
        self.judge("next")

    # Moving on.

    def until(self, step, at=None):
        while self.step != step or at not in (None, self.public.at):
            assert not self.game.over, f"the game ended before {step}"
            self.next()
        return self

    def until_asked(self, seat, verb):
        """Lets this night or day run until the seat has that prompt, and returns it; None if it never does."""
        if self.step == "deal":
            self.next()
        began = self.public.round, self.public.dark
        while not self.game.over and (self.public.round, self.public.dark) == began:
            if prompt := self.prompt(seat, verb):
                return prompt
            if self.step == "night" and (before := self._awaited(seat)) and before.may_pass:
                self.game.push(before.decline())
            else:
                self.next()
        return None

    def act(self, seat, verb, *what):
        """At the first moment of this night or day at which it is open."""
        assert self.until_asked(seat, verb), f"seat {seat} was never asked to {verb}"
        return self.do(seat, verb, *what)

    def night(self, *acts, kill=None):
        """Plays the coming night, up to the first step of its day. An act is `(seat, verb, *what)`."""
        self.until("night")
        waiting = [*acts, *([(JUDGE, "kill", kill)] if kill else [])]
        while self.step == "night":
            awaited = [prompt for prompt in self.game.prompts() if not prompt.interrupt and not prompt.joint]
            due = next((act for act in waiting for p in awaited if act[:2] == (p.seat, p.verb.key)), None)
            passable = next((prompt for prompt in awaited if prompt.may_pass), None)
            if due:
                waiting.remove(due)
                self.do(*due)
            elif passable:
                self.game.push(passable.decline())
            else:
                self.next()
        assert not waiting, f"never asked: {waiting}"
        return self

    def dawn(self, *acts, kill=None):
        """Plays the coming night and has it announced. Returns the dead."""
        self.night(*acts, kill=kill).until("dawn").next()
        return self.told("dawn")[-1]["seats"]

    def run(self, *seats):
        self.until("run")
        for seat in seats:
            self.do(seat, "run")
        if self.step == "run":
            self.next()

    def vote(self, ballots, verb="vote"):
        """Everyone else abstains."""
        self.until(verb)
        moment = self.public.moment
        for voter, target in ballots.items():
            self.do(voter, verb, target)
        if self.public.moment == moment:
            self.next()

    def exile(self, seat):
        """By every vote there is. Stops at whatever follows the count."""
        self.until("vote")
        self.vote({prompt.seat: seat for prompt in self.game.prompts() if prompt.verb.key == "vote"})

    def finish_day(self):
        while not self.game.over and self.step != "night":
            self.next()
        return self

    # Looking.

    @property
    def public(self):
        return self.game.public

    @property
    def step(self):
        return self.public.step

    @property
    def dead(self):
        return {seat.seat for seat in self.game.view_for(JUDGE).public.seats if not seat.alive}

    @property
    def sheriff(self):
        return next((seat.seat for seat in self.public.seats if seat.sheriff), None)

    @property
    def shown(self):
        return {seat.seat: seat.card for seat in self.public.seats if seat.card}

    @property
    def today(self):
        """The sheet report of the last round that has had a day."""
        last = max(event.round for event in self.game.events if not event.night)
        return sheets.report(len(self.public.seats), [e for e in self.game.events if e.round <= last])["rounds"][-1]

    def result(self):
        """Confirms the ending that waits, and returns the winner and the winning seats; None if none waits."""
        while self.step == "verdict" or (self.public.pace is Pace.FIXED and self.step == "pause_exile"):
            self.next()
        return next(((end["winner"], end["seats"]) for end in self.told("game_over")), None)

    def prompt(self, seat, verb):
        return next((prompt for prompt in self.game.prompts(seat) if prompt.verb.key == verb), None)

    def asked(self, verb):
        return [prompt.seat for prompt in self.game.prompts() if prompt.verb.key == verb]

    def told(self, kind):
        """The data of every event of a kind, whoever heard it."""
        return [event.data for event in self.game.events if event.kind == kind]

    def notes(self, seat, kind):
        """The same, of what one seat was told in private."""
        return [note.data for note in self.game.view_for(seat).me.notes if note.kind == kind]

    def learned(self, seat, kind="learned"):
        return [(note["seat"], note["result"]) for note in self.notes(seat, kind)]

    def causes(self, seat):
        return next(death["causes"] for death in reversed(self.told("died")) if death["seat"] == seat)

    def _awaited(self, seat):
        return next((prompt for prompt in self.game.prompts(seat) if not prompt.interrupt), None)
