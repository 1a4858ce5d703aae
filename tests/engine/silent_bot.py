"""A bot that never talks, for tests that need plausible games. It reads only its own seat's view."""

from random import Random
from statistics import mode

from games.engine.events import KINDS, LEARNED, TALLY, Named
from games.engine.projection import View
from games.engine.prompts import Command, Prompt, at_random
from games.engine.roles import ROLES
from games.engine.verbs import END_SPEECH, RUN, SEEN, SELF_DESTRUCT, VOTE, WITHDRAW, Intent


class Bot:
    """A plausible player for one seat at one moment. It has no memory, and knows only what that seat's view holds."""

    def __init__(self, view: View, random: Random) -> None:
        if view.me is None:
            raise ValueError("a bot needs a seat's view")
        self.public, self.me, self.random = view.public, view.me, random
        self.role = ROLES[view.me.card]
        self.is_wolf = (view.me.team or self.role.team).is_wolf
        self.wolves, self.cleared, self.dear = self._knowledge()

    def _knowledge(self) -> tuple[set[int], set[int], set[int]]:
        """The seats that it knows are wolves, those that it knows are not, and those whose death would be its own."""
        cards = {seat.seat: seat.card for seat in self.public.seats if seat.card} | {self.me.seat: self.me.card}
        wolves, dear = set(), {self.me.seat}
        for note in self.me.notes:
            if note.is_a(LEARNED):
                cards.setdefault(note.data["seat"], note.data["result"])
            elif KINDS[note.kind].names is Named.WOLVES:
                wolves.update(note.data["seats"])
            elif KINDS[note.kind].names is Named.PARTNERS:
                dear.update(note.data["seats"])
        wolves |= {seat for seat, key in cards.items() if key == "wolf" or (key in ROLES and ROLES[key].team.is_wolf)}
        return wolves, cards.keys() - wolves, dear

    def _hostility(self, seat: int) -> float:
        """How much it wants this seat gone: what it knows, then who voted against its friends, then chance."""
        friends, foes = (self.wolves, self.cleared) if self.is_wolf else (self.cleared, self.wolves)
        if seat in friends | self.dear:
            return -10
        grudges = sum(
            voter == seat and target in friends | self.dear
            for event in self.public.log
            if event.is_a(TALLY) and event.data["verb"] == VOTE.key
            for voter, target in event.data["ballots"]
        )
        # Every bot draws the same number for a seat, so that their votes converge without any talk.
        mood = Random(f"{self.public.round}:{len(self.public.log)}:{seat}").random()
        standing = self.public.seats[seat - 1].sheriff * (1 if self.is_wolf else -1)
        return 10 * (seat in foes) + grudges + standing + mood + self.random.random()

    def answer(self) -> Command | None:
        """Its answer to the question that it is being asked, if any."""
        prompt = self.me.prompt
        if prompt is None:
            return None
        if prompt.verb is END_SPEECH and (interrupt := self._interrupt()):
            return interrupt
        if prompt.verb is RUN:
            keen = self.is_wolf or any(note.is_a(LEARNED) for note in self.me.notes)
            return prompt.answer() if self.random.random() < (0.6 if keen else 0.2) else prompt.decline()
        if not prompt.candidates:
            is_sure = prompt.verb in (SEEN, END_SPEECH) or prompt.verb.intent is Intent.HELP or bool(prompt.options)
            return at_random(prompt, self.random, pass_rate=0 if is_sure else 0.6)
        led = [seat for pick in self.me.picks if pick.verb == prompt.verb.key for seat in pick.to]
        if prompt.joint and led:
            return prompt.answer([mode(led)])
        return self._pick(prompt)

    def _pick(self, prompt: Prompt) -> Command:
        intent, draft = prompt.verb.intent, at_random(prompt, self.random, pass_rate=0)
        if intent is Intent.NEUTRAL:
            return draft
        if intent is Intent.STUDY:
            known = self.wolves | self.cleared
            ranked = sorted(prompt.candidates, key=lambda seat: (seat in known, self.random.random()))
        else:
            ranked = sorted(prompt.candidates, key=self._hostility, reverse=intent is Intent.HARM)
        if intent is Intent.HELP and self.public.dark:  # Helping one seat twice running can be barred, or deadly.
            helped = [note.data["to"] for note in self.me.notes if note.data.get("verb") == prompt.verb.key]
            ranked.sort(key=lambda seat: [seat] in helped[-1:])
        # A good player's private kill is as likely to hit a friend, unless it knows better.
        is_gamble = intent is Intent.HARM and self.public.dark and not prompt.decoy and not self.is_wolf
        if prompt.may_pass and is_gamble and ranked[0] not in self.wolves and self.random.random() < 0.7:
            return prompt.decline()
        return draft._replace(to=tuple(ranked[: len(draft.to)]))

    def _interrupt(self) -> Command | None:
        for prompt in self.me.interrupts:
            chance = 0.25 if prompt.verb is WITHDRAW else 0.02 if prompt.verb is SELF_DESTRUCT else 0.15
            if self.random.random() < chance:
                return prompt.answer(sorted(prompt.candidates, key=self._hostility, reverse=True)[: prompt.most])
        return None
