"""Two games that differ only in what a viewer may not know give him the same pages, frames and errors."""

import json
from collections import Counter
from contextlib import suppress
from functools import wraps
from itertools import product
from random import Random

import pytest
from django.utils.safestring import SafeString

from games.coach import screens as coach_screens
from games.engine import boards, events
from games.engine.boards import Deal
from games.engine.game import Game
from games.engine.prompts import JUDGE
from games.engine.roles import ROLES
from games.engine.table import Table
from games.engine.words import RefusedError
from games.models import Match
from games.room.clocks import deadlines as game_clock
from games.room.live import consumers
from games.room.screens.painter import Painter, judge
from games.room.views import page, table
from games.room.views.panels.serving import PANELS
from games.voice import screens, script
from tests.depth import QUICK, SOAK, quick_sample, sample
from tests.engine.driver import BASE_ROLES, boards_with_every_role
from tests.markup import keys_in
from tests.support.rooms import NINE, Party
from tests.support.twins import BALLOTS, OPEN_ACTS, STAMP, LeakError, Pair

pytestmark = pytest.mark.django_db

ROUNDS, MOST_STEPS, PUSHED_SHARE = (2, 24, 0.12) if SOAK else (1, 8, 0.05)
# Each pair takes the next of these, so both ways of running the night are met with a judge and with a host.
WAYS = [("together", False), ("in_turn", True), ("in_turn", False), ("together", True)]
VIEWERS = ("player", "dead", "host", "spectator", "visitor", "tv")


def settings_of(preset, number):
    night, host = WAYS[number % len(WAYS)]
    voice = (None, "zh-hans", "en")[number % 3]
    rules, beginners = {**preset.rules, "night": night}, range(1 + number // len(WAYS) % 2, 19, 2)
    return {"preset": preset.key, "rules": rules, "host": host, "voice": voice, "beginners": beginners}


def exchanged(cards, role, partners, random):
    """A deal, and the same with this card and one of `partners` changed over. One of them may be a spare."""
    for _ in range(1000):
        deal = boards.shuffle(cards, random)
        deck, size = [*deal.seats, *deal.spares], len(deal.seats)
        first, second = deck.index(role), random.choice([n for n, card in enumerate(deck) if card in partners])
        deck[first], deck[second] = deck[second], deck[first]
        twin = Deal(tuple(deck[:size]), tuple(deck[size:]))
        with suppress(RefusedError):
            boards.check_deal(twin)
            if twin.seats != deal.seats:
                return (deal, twin), deck[first]
    raise AssertionError(f"{role} cannot be exchanged")


def secret_choice(deal, after, *, of_the_table, by_anyone):
    """Unless `by_anyone`, a rare card never makes it, so that its holder stays among the viewers."""
    wolves = {card for card in deal.seats if ROLES[card].team.is_wolf}

    def fork(prompt, moves):
        verb = prompt.verb.key
        is_act = not prompt.decoy and verb not in (*BALLOTS, *OPEN_ACTS, "seen")
        knowing = wolves if prompt.joint else {deal.seats[prompt.seat - 1]}
        is_wanted = verb in (*BALLOTS, "suspect") if of_the_table else is_act
        return moves >= after and is_wanted and (by_anyone or knowing <= BASE_ROLES)

    return fork


def has_a_base_secret(board):
    wolves = {card for card in board.cards if ROLES[card].team.is_wolf}
    return wolves <= BASE_ROLES or not {"seer", "witch", "guard", "fool"}.isdisjoint(board.cards)


def check_coverage(compared, fewest_steps):
    assert compared["steps"] >= fewest_steps
    kinds = ("heartbeats", "player", "tv") if QUICK else ("page", "panel", "error", "heartbeats", *VIEWERS)
    assert min(compared[kind] for kind in kinds) >= max(1, fewest_steps // 10)


def test_exchanging_any_card_shows_to_nobody_who_may_not_know(clock, wires):
    compared, roles = Counter(), quick_sample(ROLES, 15)
    for turn in range(ROUNDS):
        left, seed = set(roles), 1000 * turn
        while left:
            seed += 1
            random = Random(seed)
            role = min(left, key=lambda key: (key in BASE_ROLES, key))
            preset = random.choice([board for board in boards_with_every_role() if role in board.cards])
            others = set(preset.cards) - {role}
            deals, partner = exchanged(preset.cards, role, others & left or others, random)
            pair = Pair(deals, clock, wires, seed, **settings_of(preset, seed + turn))
            compared += pair.run(MOST_STEPS, PUSHED_SHARE)
            left -= {role, partner} if pair.compared["steps"] >= 3 else set()
            assert seed < 1000 * turn + 100, f"too few steps were compared for {role}"
    check_coverage(compared, 200 * ROUNDS * len(roles) // len(ROLES))


def test_changing_one_secret_choice_on_any_preset_shows_to_nobody_who_may_not_know(clock, wires):
    compared, presets = Counter(), quick_sample(sample(enumerate(boards_with_every_role()), 5), 4)
    for turn in range(ROUNDS):
        for number, board in presets:
            for seed in range(1000 * turn + number, 1000 * turn + 500, 100):  # A game may end before its fork.
                random = Random(seed)
                deal, after = boards.shuffle(board.cards, random), random.choice((0, 0, 6 * board.players))
                # On a board where only rare cards act in secret, the first round has nothing to vary but ballots.
                of_the_table = number % 5 == 4 or (turn == 0 and not has_a_base_secret(board))
                fork = secret_choice(deal, after, of_the_table=of_the_table, by_anyone=turn > 0)
                pair = Pair((deal, deal), clock, wires, seed, fork, **settings_of(board, number + turn + 1))
                compared += pair.run(MOST_STEPS * 2 // 3, PUSHED_SHARE)
                if pair.compared["steps"] and all(compared[card] for card in board.cards):
                    break
            assert pair.compared["steps"], board
    check_coverage(compared, 2 * len(presets) * ROUNDS)
    assert [role for _number, board in presets for role in board.cards if not compared[role]] == []


def test_a_late_voter_sees_neither_a_count_nor_who_has_voted(clock, wires):
    party = Party(NINE).night().until("vote")
    viewers = [party[9], party.spectator(), party.visitor()]
    sockets = [*map(wires.connect, viewers), wires.connect(party.visitor(), "tv=1")]

    def seen():
        return [(viewer.html(), viewer.html("?tv=1"), viewer.panel("log")) for viewer in viewers]

    before = seen()
    assert all(socket.take() for socket in sockets)
    for voter in range(1, 9):
        party[voter].act("vote", 1)
        assert seen() == before
        assert [socket.take() for socket in sockets] == [[]] * 4
    party[9].act("vote", 2)
    assert all("exiled" in socket.reads() for socket in sockets)


@pytest.mark.slow
def test_with_no_judge_a_dead_seers_call_lasts_as_long_as_a_living_ones(clock):
    def calls_of_night_2(victim):
        party = Party(NINE, host=True, rules={"sheriff": False, "night": "in_turn"}).without_voice().until("night")
        party[1].act("kill", victim)
        assert party.night().until("night").dead == {victim}
        lengths = []
        while party.game.public.dark:
            for key in keys_in(party[3].html()):
                party[3].tap("act/", key=key, to=1)
            lengths.append(party.match.due - clock.now)
            clock.wait(lengths[-1])
        assert len(lengths) == 5
        return lengths

    assert calls_of_night_2(victim=3) == pytest.approx(calls_of_night_2(victim=6))


def seen_over_a_beginners_shoulder(card, night, victim):
    """What seat 9's phone shows of the coach at each step, up to night 2, when he holds this card."""
    cards = ["werewolf", "werewolf", "wolf_king", "seer", "witch", "hunter", "guard", "idiot", "villager"]
    cards[cards.index(card)], cards[8] = cards[8], card
    party, seen = Party(cards, rules={"night": night, "victory": "all"}), []
    party[9].tap("coach/", coach="on")
    while party.game.public.round < 2:
        regions = party[9].regions()
        seen.append((party.step, *(regions[name] for name in ("screen", "coach", "beginner", "plan"))))
        if any(prompt.verb.key == "kill" for prompt in party.game.prompts(JUDGE)):
            party.judge.tap("act/", key=party.key(JUDGE, "kill"), to=victim)
        party.next()
    return seen


def check_open_lines(night, victim, cards=("werewolf", "wolf_king", "seer", "witch", "hunter")):
    villagers = seen_over_a_beginners_shoulder("villager", night, victim)
    assert {"night", "run", "pause_death", "last_words", "speech", "vote"} <= {step for step, *_shown in villagers}
    for card in cards:
        if seen_over_a_beginners_shoulder(card, night, victim) != villagers:
            raise LeakError(f"the open line of the {card} is not the villager's")


@pytest.mark.slow
@pytest.mark.parametrize(("night", "victim"), quick_sample(product(("together", "in_turn"), (9, 8)), 4))
def test_the_coachs_open_line_is_the_same_for_every_card_with_a_real_question_or_a_decoy(clock, night, victim):
    check_open_lines(night, victim)


@pytest.mark.slow
@pytest.mark.parametrize(
    "tell",
    [lambda me: me.card == "hunter", lambda me: me.prompt and me.prompt.verb.key == "shoot"],
    ids=["card", "real question"],
)
def test_an_open_line_that_depends_on_the_card_is_caught(clock, monkeypatch, tell):
    regions = coach_screens._regions

    def leaky(stage, me, **facts):
        return regions(stage, me, **facts) | ({"coach": SafeString("Take aim.")} if tell(me) else {})

    monkeypatch.setattr(coach_screens, "_regions", leaky)
    with pytest.raises(LeakError, match="open line of the hunter"):
        check_open_lines("together", 9, ["hunter"])


# The comparison itself, shown to catch each kind of leak.


def add_to_screens(monkeypatch, text):
    paint = Painter.screen

    def leaky(self, viewer):
        screen = paint(self, viewer)
        extra = text(self.scene.game, viewer) if self.scene.is_live else ""
        return screen._replace(regions=screen.regions | {"planted": SafeString(extra)})

    monkeypatch.setattr(Painter, "screen", leaky)


def acting(game):
    return str([prompt.seat for prompt in game.prompts() if not (prompt.decoy or prompt.interrupt)])


def a_waiting_for_line(monkeypatch):
    add_to_screens(monkeypatch, lambda game, viewer: acting(game))


def a_secret_on_the_tv_alone(monkeypatch):
    add_to_screens(monkeypatch, lambda game, viewer: acting(game) if viewer.is_tv else "")


def a_secret_for_the_host_alone(monkeypatch):
    add_to_screens(monkeypatch, lambda game, viewer: acting(game) if viewer.controls else "")


def a_coach_who_knows_the_deal(monkeypatch):
    regions = coach_screens._regions

    def leaky(stage, me, **facts):
        return regions(stage, me, **facts) | {"coach": SafeString(f"Trust seat {stage.match.cards.index('seer') + 1}.")}

    monkeypatch.setattr(coach_screens, "_regions", leaky)


def a_result_with_the_wrong_audience(monkeypatch):
    def teach(self, seat, about, result, kind=events.LEARNED):
        self.tell(self.living, kind, by=seat, seat=about, result=result)

    monkeypatch.setattr(Table, "teach", teach)


def a_moment_that_counts_the_seers_tap(monkeypatch):
    push = Game.push

    def counting(self, command):
        self.moment += command.verb == "check"
        return push(self, command)

    monkeypatch.setattr(Game, "push", counting)


def a_key_that_depends_on_the_deal(monkeypatch):
    def number(self, step):
        self._serial += self.deal.seats.index("seer")
        step.serial = self._serial

    monkeypatch.setattr(Game, "_number", number)


def a_clock_that_knows_the_deal(monkeypatch):
    ends = game_clock.step_ends
    monkeypatch.setattr(
        game_clock, "step_ends", lambda scene: (end := ends(scene)) and end + scene.match.cards.index("seer")
    )


def a_push_whenever_anybody_acts(monkeypatch):
    forward = consumers.RoomConsumer._forward

    async def everything(self, parts):
        self.sent = {}
        await forward(self, parts)

    monkeypatch.setattr(consumers.RoomConsumer, "_forward", everything)


def a_heartbeat_that_tells_who_is_awake(monkeypatch):
    consumer, awake = consumers.RoomConsumer, set()
    receive = consumer.receive

    async def telling(self, text):
        await receive(self, text)
        if self.device_id and text is not None:
            awake.add(self)
            places = sorted(other.device_id - self.device_id for other in awake if other.code == self.code)
            await self.send(json.dumps({"awake": places}))

    async def lock(self, code):
        awake.discard(self)

    monkeypatch.setattr(consumer, "receive", telling)
    monkeypatch.setattr(consumer, "disconnect", lock)


def a_voice_that_says_more_for_one_deal(monkeypatch):
    of_step = script.of_step
    monkeypatch.setattr(script, "of_step", lambda scene: of_step(scene) * scene.match.cards.index("seer"))


def a_silence_that_depends_on_the_deal(monkeypatch):
    facts = screens._facts

    def telling(scene, *, is_spoken):
        return facts(scene, is_spoken=is_spoken) | {"isDark": scene.is_live and scene.match.cards[2] == "seer"}

    monkeypatch.setattr(screens, "_facts", telling)


def a_page_title(monkeypatch):
    render = page.render

    def titled(request, template, context):
        response = render(request, template, context)
        cards = Match.objects.get(room__code=context["room"]["code"]).cards
        response.content = response.text.replace("<title>", f"<title>{cards.index('seer')}")
        return response

    monkeypatch.setattr(page, "render", titled)


def a_history_with_the_judges_timeline(monkeypatch):
    @wraps(PANELS["log"])
    def log(request, scene, viewer):
        return {"entries": list(judge.timeline(scene.game.events))}

    monkeypatch.setitem(PANELS, "log", log)


def an_error_that_tells_a_real_key_from_a_stale_one(monkeypatch):
    find = table.find_prompt

    def telling(match, key, among, *refusal):
        if key.endswith(".check") and match.cards[int(key.split(".")[2]) - 1] == "seer":
            raise RefusedError("That is somebody else's turn.")
        return find(match, key, among, *refusal)

    monkeypatch.setattr(table, "find_prompt", telling)


def small_pair(clock, wires):
    """The seer sits in seat 3 or in seat 6. Before playing, one villager makes every kind of request."""
    deals = [
        Deal(("villager", "werewolf", a, "guard", "werewolf", b))
        for a, b in (("seer", "villager"), ("villager", "seer"))
    ]
    rules = {"sheriff": False, "night": "in_turn"}
    pair = Pair(deals, clock, wires, seed=3, host=True, voice="en", rules=rules, beginners=(2, 4))
    for request in ("page", ""), ("panel", "log"), ("error", f"{STAMP}.3.3.0.check"):
        pair.probe(1, *request)
    compared = pair.run(most_steps=16)
    pair.probe("spectator", "panel", "log")
    return compared


@pytest.mark.slow
def test_the_pair_that_leaks_are_planted_in_is_clean_without_them(clock, wires):
    assert small_pair(clock, wires)["steps"] >= 15


@pytest.mark.parametrize(
    ("plant", "where"),
    [
        (a_waiting_for_line, "frames"),
        (a_secret_on_the_tv_alone, "frames of tv"),
        (a_secret_for_the_host_alone, "frames of 1"),
        (a_coach_who_knows_the_deal, "frames of 2"),
        (a_result_with_the_wrong_audience, "frames"),
        (a_moment_that_counts_the_seers_tap, "frames"),
        (a_key_that_depends_on_the_deal, ""),
        (a_clock_that_knows_the_deal, "frames"),
        (a_push_whenever_anybody_acts, "frames"),
        (a_heartbeat_that_tells_who_is_awake, "frames of 1"),
        (a_voice_that_says_more_for_one_deal, "page"),
        (a_silence_that_depends_on_the_deal, "page"),
        (a_page_title, "page"),
        (a_history_with_the_judges_timeline, "panel"),
        (an_error_that_tells_a_real_key_from_a_stale_one, "error"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
@pytest.mark.slow
def test_a_planted_leak_is_caught(clock, wires, monkeypatch, plant, where):
    plant(monkeypatch)
    with pytest.raises(LeakError, match=f"^{where}"):
        small_pair(clock, wires)
