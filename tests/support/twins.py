"""Two rooms that play in step and differ in one secret, and the comparison of what their viewers receive."""

import json
import re
from collections import Counter
from contextlib import ExitStack
from random import Random

from asgiref.sync import async_to_sync

from games.engine.flow.steps import Pace
from games.engine.prompts import JUDGE, Command
from games.models import Match
from games.room import plans, play
from games.room.live.room_transaction import changing
from games.voice import speaking_device
from tests.support import entitlement
from tests.support.entitlement import TABLE
from tests.support.rooms import Party

STAMP = "00000000"
BALLOTS = ("run", "elect", "vote")
OPEN_ACTS = ("end_speech", "order", "badge", "shoot", "reveal", "overturn", "stab", "pursue", "burst", "bequeath")
PAGES = ("", "screen/", "scores/")
PANELS = (
    "log",
    "board",
    "menu",
    "ability",
    "plan",
    "sound",
    "seat/?number=2",
    "shouts",
    "abandon",
    "corrections",
    "undo",
    "real_cards",
    "sharing",
    "settings",
    "tools",
    "help",
    "lessons",
)
PASS_RATE, TIMEOUT_RATE, INTERRUPT_RATE, CORRECTION_RATE = 0.2, 0.04, 0.04, 0.01


class LeakError(AssertionError):
    pass


class Twin(Party):
    def __init__(self, deal, wires, opening=(), voice=None, beginners=(), **settings):
        super().__init__(deal.seats, spares=deal.spares, **settings)
        self.room.seats.filter(number__in=beginners).update(is_new=True)
        Match.objects.filter(room__code=self.code).update(stamp=STAMP)
        if voice:
            speaking_device.store(self.room, speaking_device.Speaker(True, "tv", "page", voice, is_checked=True))
        else:
            Match.objects.filter(room__code=self.code).update(is_unvoiced=True)
        if opening:
            with changing(self.code) as scene:
                play.submit(scene, opening, "player")
        self.devices = {**self.phones, "spectator": self.spectator(), "visitor": self.visitor(), "tv": self.visitor()}
        self.sockets = {
            name: wires.connect(phone, "tv=1" if name == "tv" else "") for name, phone in self.devices.items()
        }
        self.live = self.game
        self.commands_read = self.events_read = 0
        self.change, self.changed_scene = ExitStack(), None

    def submit(self, commands):
        """Commands gather in one change until `commit`. A room in which nobody acts pushes nothing."""
        if commands:
            self.changed_scene = self.changed_scene or self.change.enter_context(changing(self.code))
            play.submit(self.changed_scene, commands, "player")

    def plan(self):
        """Every living seat notes a plan, the same in both rooms, so that whose plans a viewer sees could tell."""
        self.changed_scene = scene = self.changed_scene or self.change.enter_context(changing(self.code))
        public = self.live.public
        offered = plans.on_offer(scene.match, public)
        for seat in (seat.seat for seat in public.seats if seat.alive):
            plans.record(scene.match, public.round, seat, offered[seat % len(offered)])

    def commit(self):
        self.changed_scene = None
        self.change.close()

    def news(self):
        commands, events = self.live.commands[self.commands_read :], self.live.events[self.events_read :]
        self.commands_read, self.events_read = len(self.live.commands), len(self.live.events)
        return entitlement.news(self.live, commands, events)

    def prompt(self, seat):
        return next((prompt for prompt in self.live.prompts(seat) if not prompt.interrupt), None)

    def beat(self):
        """Every page sends its heartbeat. With eyes closed, every phone but the host's is locked until its call."""
        is_blind = self.live.public.dark and self.live.rules["night"] == "in_turn"
        awake = [name for name in self.phones if self.devices[name] is self.judge or self.prompt(name)]
        locked = [name for name in self.phones if is_blind and name not in awake]
        async_to_sync(self._beat)(locked)

    async def _beat(self, locked):
        for name in locked:
            await self.sockets[name].consumer.disconnect(1001)
        for name, socket in reversed(self.sockets.items()):  # The host, in seat 1, hears of all the others.
            if name not in locked:
                socket.consumer.checked_in_at = float("-inf")  # It is rationed by a clock that tests do not set.
                await socket.consumer.dispatch({"type": "websocket.receive", "text": ""})

    def plain(self, response):
        """With the tokens taken out: the room's code, the CSRF token and row numbers."""
        text = re.sub(r"\b[A-Za-z0-9]{64}\b|(?<=seats/)\d+|(?<=data-known=.)[\d ]+", "", response.text).replace(
            self.code, ""
        )
        headers = {name: value for name, value in response.items() if name != "Content-Length"}
        return f"{response.status_code} {headers} {text}"


class Pair:
    """`fork(prompt, moves)` picks the one choice that the second room makes differently."""

    def __init__(self, deals, clock, wires, seed, fork=None, **settings):
        self.clock, self.seed, self.random = clock, seed, Random(seed)
        self.twins = [Twin(deal, wires, seed=seed, **settings) for deal in deals]
        self.has_host = settings.get("host", False)
        self.has_plans = self.twins[0].live.rules["night"] == "together"
        self.fork, self.forked_at, self.moves = fork, None, 0
        self.differs = deals[0] != deals[1]
        self.unaware = list(self.twins[0].devices)  # The viewers who may not yet know a difference.
        self.compared = Counter()
        self._update()

    def part(self, one, other):
        """Plays these commands in the first room and those in the second, before `run`."""
        self._move([one, other])
        self._update()
        self._commit()

    def run(self, most_steps, pushed_share=1.0):
        """Each compared step ends in a push. Below a share of 1, several moves share one, to reach later days."""
        try:
            if self.differs:
                self.compare()
            for is_telling in self._moves(min(1, 5 * pushed_share)):
                self._update()
                if not self.unaware:
                    break
                if self.differs and (is_telling or self.random.random() < pushed_share):
                    self._commit()
                    self.compare()
                    if self.compared["steps"] == most_steps:
                        break
        finally:
            self._commit()
            Match.objects.update(due=None)  # Out of the way of the next pair's ticker.
        return self.compared

    def _commit(self):
        for twin in reversed(self.twins):
            twin.commit()

    def _update(self):
        one, other = (twin.news() for twin in self.twins)
        if one[TABLE] != other[TABLE] or self.twins[0].live.over:
            self.unaware = []
        self.unaware = [viewer for viewer in self.unaware if one[viewer] == other[viewer]]

    # Playing.

    def _moves(self, timed_share):
        """Yields after each move, and says whether a leak would be likeliest to show just then."""
        game = self.twins[0].live
        while True:
            moment, public = game.moment, game.public
            if self.has_plans and any(event.kind == "nightfall" for event in public.news):
                for twin in self.twins:
                    twin.plan()
            if (command := self._interruption()) or self.random.random() < TIMEOUT_RATE:
                yield self._move([[command or Command("next")]] * 2)
                continue
            while game.moment == moment and (seats := self._awaited()):
                seat = self.random.choice(seats)
                prompts = [twin.prompt(seat) for twin in self.twins]
                if prompts[0] != prompts[1] and seat in self.unaware:
                    yield True
                yield self._move(self._answers(prompts))
            if game.moment != moment:
                continue
            ends_by_itself = self.has_host or public.pace is Pace.MINIMUM
            if self.differs and ends_by_itself and self.random.random() < timed_share:
                self._commit()
                dues = [twin.match.due for twin in self.twins]
                self.clock.wait(min(due for due in dues if due) - self.clock.now)
                yield True
            else:
                yield self._move([[Command("next")]] * 2)

    def _awaited(self):
        prompts = (prompt for twin in self.twins for prompt in twin.live.prompts())
        return sorted({prompt.seat for prompt in prompts if not prompt.interrupt} - {JUDGE})

    def _move(self, commands):
        self.moves += 1
        for twin, own in zip(self.twins, commands, strict=True):
            twin.submit(own)
        is_first_difference = commands[0] != commands[1] and not self.differs
        self.differs |= is_first_difference
        return is_first_difference

    def _interruption(self):
        """Something shouted, or a correction, that is open in both rooms."""
        one, other = (twin.live for twin in self.twins)
        if not self.has_host and self.random.random() < CORRECTION_RATE:
            prompts = [prompt for prompt in one.corrections() if prompt.verb.key != "end"]
        elif self.random.random() < INTERRUPT_RATE:
            prompts = [p for p in one.prompts() if p.interrupt and p.seat != JUDGE and p in other.prompts(p.seat)]
        else:
            return None
        return self._choose(self.random.choice(prompts)) if prompts else None

    def _answers(self, prompts):
        one, other = (prompt and self._choose(prompt) for prompt in prompts)
        if self.fork and other and self.forked_at is None and self.fork(prompts[1], self.moves):
            self.forked_at = self._occasion(prompts[1])
        if other and self.forked_at == self._occasion(prompts[1]):
            choices = (self._choose(prompts[1], salt) for salt in range(20))
            other = next((choice for choice in choices if choice != other), other)
        return [[one] if one else [], [other] if other else []]

    def _occasion(self, prompt):
        """A role makes the same choice from any seat, and the pack agrees, so that the twins stay alike for long."""
        is_personal = prompt.decoy or prompt.verb.key in BALLOTS
        return self.twins[0].live.moment, prompt.verb.key, prompt.seat if is_personal else None

    def _choose(self, prompt, salt=""):
        random = Random(f"{self.seed}{self._occasion(prompt)}{salt}")
        if random.random() < (0.7 if prompt.verb.key in ("run", "save") else PASS_RATE) and prompt.may_pass:
            return prompt.decline()
        liking = random.sample(range(1, 19), 18)
        to = sorted([seat for seat in liking if seat in prompt.candidates][: prompt.most])
        options = [option for option in prompt.options if option not in prompt.barred]
        return prompt.answer(to, random.choice(options) if options else None)

    # Comparing.

    def compare(self):
        """Every unaware viewer's frames, the answer to his heartbeat included, and one request by one of them."""
        for twin in self.twins:
            twin.beat()
        for viewer in self.unaware:
            frames = [twin.sockets[viewer].take() for twin in self.twins]
            self._same(viewer, "frames", *map(json.dumps, frames))
            self.compared["heartbeats"] += sum("regions" not in json.loads(frame) for frame in frames[0])
            self.compared.update(self._describe(viewer))
        if self.unaware:
            self.compared["steps"] += 1
            self.probe(self.random.choice(self.unaware), *self.random.choice(self.requests()))

    def requests(self):
        """Keys from either room go to both: a real one must be refused just like one that never existed."""
        keys = sorted({prompt.key for twin in self.twins for prompt in twin.live.prompts()})
        guesses = [f"{STAMP}.{key}" for key in self.random.choices(keys, k=2)]
        return [
            *(("page", path) for path in PAGES[:2] * 2 + PAGES[2:]),
            *(("panel", name) for name in (*PANELS[:5], self.random.choice(PANELS[5:]))),
            *(("error", key) for key in guesses),
        ]

    def probe(self, viewer, kind, what):
        def request(device):
            if kind == "error":
                return device.send("act/", key=what, to=[17, 18], option="no such option")
            if kind == "panel":
                return device.ask_for(what)
            return device.open({"": "tv/", "screen/": "screen/?tv=1"}.get(what, what) if viewer == "tv" else what)

        language, answers = self.random.choice(("en", "zh-hans")), []
        for twin in self.twins:
            twin.devices[viewer].language = language
            answers.append(twin.plain(request(twin.devices[viewer])))
        self._same(viewer, f"{kind} {what!r}", *answers)
        self.compared[kind] += 1

    def _describe(self, viewer):
        if isinstance(viewer, str):
            return [viewer]
        game = self.twins[0].live
        kinds = ["player" if game._table[viewer].alive else "dead", game.deal.seats[viewer - 1]]
        return kinds + ["host"] * (self.has_host and viewer == 1)

    def _same(self, viewer, what, one, other):
        if one != other:
            at = next((n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
            excerpts = "\n".join(text[max(0, at - 150) : at + 400] for text in (one, other))
            deals = "\n".join(" ".join(twin.cards) for twin in self.twins)
            step = self.twins[0].live.public.step
            raise LeakError(
                f"{what} of {viewer} differ at {step}, seed {self.seed}, {self.forked_at}\n{deals}\n{excerpts}"
            )
