"""Games played through HTTP, with every kind of prompt, event and panel shown to every kind of viewer."""

from itertools import islice
from random import Random
from typing import NamedTuple

import pytest
from django.utils import translation

from games.common import narration
from games.engine.boards import MOST_PLAYERS, shuffle
from games.engine.events import KINDS, NOTICES
from games.engine.flow.early_endings import VERBS as ENDING_VERBS
from games.engine.flow_versions import NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE, at_random
from games.engine.roles import ROLES
from games.engine.verbs import VERBS
from games.models import Action, Room
from games.room import live_games
from games.room.live.room_transaction import changing
from games.room.play import submit
from games.room.prompt_keys import step_key, wire_key
from games.room.screens import private_events
from games.room.views.panels.serving import PANELS
from tests import markup
from tests.depth import QUICK, SOAK, quick_sample, seeds
from tests.engine.driver import boards_with_every_role
from tests.markup import keys_in, words
from tests.replay import stepping
from tests.support.proofreading import LANGUAGES, faults_in
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db

VIEWERS = ("player", "dead", "spectator", "visitor", "judge", "host", "tv")
RARE_BOARDS = [
    ("white_wolf_king", "werewolf", "werewolf", "little_girl", "rusty_knight", "seer", "villager", "villager"),
    ("blood_moon", "nightmare", "cupid", "fool", "stuttering_judge", "villager", "villager"),
    ("shadow", "avenger", "werewolf", "seer", "villager", "villager", "villager"),
]
SCRIPTED = {("verb", "notice"), ("event", "notice"), ("verb", "assassinate"), ("event", "heir_lingers")}
SCRIPTED |= {("verb", "leave"), ("verb", "dismiss"), ("event", "departed")}
SCRIPTED |= {("verb", key) for key in (*ENDING_VERBS, "consent")} | {("event", "poll_owed"), ("event", "play_on")}
RARE_RULES = {"lovers_see_cards": True}


class Plan(NamedTuple):
    cards: tuple
    rules: dict
    seed: int
    preset: str = ""
    host: bool = False

    def start(self):
        random = Random(self.seed)
        return shuffle(self.cards, random), random


def moves(game, random, has_judge):
    """(prompt, command) pairs. Most decoys and speeches are left to Next, which keeps a game short."""
    while not game.over:
        prompts = game.prompts()
        [onward] = (prompt for prompt in prompts if prompt.verb.key == "next")
        may_pass_decoys = has_judge and game.public.dark
        shouts = [p for p in prompts if p.interrupt and p != onward and (p.seat != JUDGE or may_pass_decoys)]
        awaited = [prompt for prompt in prompts if not prompt.interrupt]
        # The judge answers for the pack; with no judge, one wolf's pick stands.
        real = [p for p in awaited if not p.decoy and p.verb.key not in ("seen", "end_speech")]
        real = [p for p in real if not p.joint] if has_judge else [p for p in real if p.seat != JUDGE]
        if has_judge and random.random() < 0.01:
            prompt = random.choice([p for p in game.corrections() if p.verb.key != "end" or game.public.round > 2])
        elif shouts and random.random() < (0.03 if game.public.dark else 0.2):
            prompt = random.choice(shouts)
        elif real and random.random() < (0.7 if game.public.sealed else 1):
            prompt = random.choice(real)
        elif awaited and random.random() < 0.1:
            prompt = random.choice([p for p in awaited if p.seat or has_judge])
        else:
            prompt = onward
        yield prompt, at_random(prompt, random, pass_rate=0.15)


def rehearse(plan, minute):
    """After how many moves a plan first meets each verb and kind of event, found without HTTP."""
    deal, random = plan.start()
    game = Game(deal, HouseRules.load(plan.rules), plan.seed)
    met = {("event", event.kind): 0 for event in game.events}  # The deal has events of its own.
    for count, (_prompt, command) in enumerate(moves(game, random, not plan.host), 1):
        events = game.push(command._replace(minute=minute, flow=NEWEST_FLOW))
        is_hidden = game.public.step == "verdict" and plan.host
        for what in ("verb", command.verb), *(("event", event.kind) for event in events if not is_hidden):
            met.setdefault(what, count)
    return met


def plans(minute):
    """Each preset, and then whichever seeded games meet something new, each with the moves to look at, or None for all.

    Those are the moves around each novelty and every tenth preset's first night, after which the judge ends the game.
    The first three games are watched whole. Under SOAK so is every fourth, and every first night is watched.
    """
    missing = ({("verb", key) for key in VERBS} | {("event", key) for key in KINDS}) - SCRIPTED
    boards = [(preset.cards, dict(preset.rules), preset.key) for preset in boards_with_every_role()]
    for turn in range(20):
        for number, (cards, rules, key) in enumerate(boards + [(cards, RARE_RULES, "") for cards in RARE_BOARDS] * 5):
            is_required = number < len(boards) and turn == 0
            if not (missing or is_required):
                return
            rules = rules | ({"night": "in_turn", "reveal_on_death": True} if (number + turn) % 5 == 4 else {})
            plan = Plan(cards, rules, 100 * turn + number, key, host=(number + turn) % 6 == 2)
            met = rehearse(plan, minute)
            has_night = is_required and (SOAK or number % 10 == 0)
            wanted = met.keys() & (missing | ({("event", "daybreak"), ("event", "nightfall")} if has_night else set()))
            if wanted or is_required:
                missing -= wanted
                watched = {met[what] + offset for what in wanted for offset in range(-1, 4)}
                first_night = range(met.get(("event", "daybreak"), 0) if has_night else 0)
                yield plan, None if number < 3 or (SOAK and number % 4 == 0) else watched.union(first_night)


class Proofreader:
    """Opens a page whenever something is on it that this kind of viewer has not been shown before."""

    def __init__(self):
        self.shown, self.faults, self.pages = set(), set(), 0

    def is_new(self, *what):
        is_new = what not in self.shown
        self.shown.add(what)
        return is_new

    def read(self, device, path, *, refusable=False, post=False):
        """The page in each language."""
        pages = {}
        for language in LANGUAGES:
            device.language = language
            response = device.send(path) if post else device.open(path)
            assert response.status_code in ((200, 403, 409) if refusable else (200,)), (path, response.text)
            is_poll = path.startswith("screen/")
            pages[language] = "".join(html for *_, html in response.json()["regions"]) if is_poll else response.text
            self.faults.update(faults_in(pages[language], language))
            self.pages += 1
        return pages

    def find(self, pages, line):
        for language, html in pages.items():
            with translation.override(language):
                assert " ".join(narration.sentence(line).split()) in words(html)

    def find_note(self, pages, me, event):
        """His card tells it in the second person."""
        notes = me.notes[: [note[:3] + note[4:] for note in me.notes].index(event[:3] + event[4:]) + 1]
        names = {seat: Party.name(seat) for seat in range(1, MOST_PLAYERS + 1)}
        for language, html in pages.items():
            with translation.override(language):
                if KINDS[event.kind].names:
                    entries = list(private_events.allies(me.notes, me.seat, names, ()))
                else:
                    entries = private_events.history(notes, me.seat, names)[-1:]
                assert entries
                assert all(words(text) in words(html) for _label, text in entries)

    def viewers(self, party, game=None):
        if not hasattr(party, "outsiders"):
            party.outsiders = {"spectator": party.spectator(), "visitor": party.visitor(), "tv": party.visitor()}
        found = {"host" if party.judge is party[1] else "judge": party.judge, **party.outsiders}
        for seat in range(2, len(party.cards) + 1):
            found["player" if game is None or game.public.seats[seat - 1].alive else "dead"] = party[seat]
        return found

    def screens(self, party, game, *occasion):
        for viewer, device in self.viewers(party, game).items():
            if self.is_new(viewer, *occasion):
                self.read(device, "screen/?tv=1" if viewer == "tv" else "screen/")

    def panels(self, party, game, stage):
        for viewer, device in self.viewers(party, game).items():
            if self.is_new(viewer, "panels", stage):
                self.read(device, "tv/" if viewer == "tv" else "?new=1")
                for name in PANELS if viewer != "tv" else ():
                    self.read(device, f"panel/{name}/?number=2", refusable=True)
                if device is party.judge:
                    for path in "handover/", party.seat_url(2, "handover"), party.seat_url(2, "card"):
                        self.read(device, path, refusable=True, post=True)

    def prompt(self, party, game, match, prompt):
        """To whoever is asked, and to the judge, who can answer for him."""
        key, verb = wire_key(match, prompt), prompt.verb.key
        is_control = verb in ("next", "pass_decoys")
        if prompt.seat != JUDGE and self.is_new("asked", verb, prompt.ask.text, prompt.options):
            pages = self.read(party[prompt.seat], "panel/ability/" if prompt.interrupt else "screen/")
            assert all(key in keys_in(html) for html in pages.values()), prompt
            if verb not in ("seen", "end_speech", "vote", "elect", "badge"):  # The phone's headline asks these.
                self.find(pages, prompt.ask)
            self.shown.add(("verb", verb))
        if not match.judge_plays and self.is_new("judge is asked", verb, prompt.seat == JUDGE):
            panel = prompt.interrupt and not is_control and ("corrections" if prompt.seat == JUDGE else "shouts")
            pages = self.read(party.judge, f"panel/{panel}/" if panel else "screen/")
            if not (prompt.decoy or prompt.joint or verb in ("seen", "end_speech")):
                key = step_key(match, prompt) if game.public.sealed and not prompt.interrupt else key
                assert all(key in keys_in(html) for html in pages.values()), prompt
                self.shown.add(("verb", verb))

    def event(self, party, game, event):
        """To everyone, and found on the page of each who hears it."""
        self.screens(party, game, "event", event.kind)
        is_held = game.public.step == "verdict"
        if event.line is None:
            if not KINDS[event.kind].text:  # Recorded, and never told.
                self.shown.add(("event", event.kind))
            return
        listeners = {} if party.judge is party[1] or game.over else {"judge": (party.judge, "panel/log/")}
        if event.audience is None and not is_held:
            listeners["table"] = party[2], "panel/log/"
        elif event.audience and not (is_held or game.over):
            listeners["seat"] = party[event.audience[0]], "screen/"
        for listener, (device, path) in listeners.items():
            if self.is_new(listener, "hears", event.kind, event.line.text):
                pages = self.read(device, path)
                if event.kind == "tally":  # It is drawn as a table.
                    assert "in all" in pages["en"] or "Abstained" in pages["en"]
                elif listener == "seat":
                    self.find_note(pages, game.view_for(event.audience[0]).me, event)
                else:
                    self.find(pages, event.line)
                self.shown.add(("event", event.kind))

    def cards(self, party):
        for seat, card in enumerate(party.cards, 1):
            if self.is_new("role", card):
                # A false seer's phone shows the card that he believes he has.
                for language, html in self.read(party[seat], "screen/").items():
                    with translation.override(language):
                        with narration.on_board(party.room.preset):
                            assert markup.words(html, ".face b") == narration.role_name(ROLES[card].face().key)
                        assert all(markup.words(html, f".{row} dd") for row in ("knows", "wins", "does", "tip"))


def hurry(party, upcoming, count):
    """Plays moves that nobody looks at, all in one change."""
    with changing(party.code) as scene:
        for _prompt, command in islice(upcoming, count):
            submit(scene, [command], "player")


def only(watched, party, upcoming):
    played = 0
    for number in sorted(number for number in watched if number > 0):
        if number > played + 1:
            hurry(party, upcoming, number - played - 1)
        yield from islice(upcoming, 1)
        played = number


def play(plan, watched, reader):
    deal, random = plan.start()
    party = Party(deal.seats, spares=deal.spares, rules=plan.rules, preset=plan.preset, host=plan.host, dealt=False)
    party.judge.open()
    reader.panels(party, None, "lobby")
    reader.read(party[2], "panel/board/")
    game, match = party.deal(seed=plan.seed).game, party.match
    reader.cards(party)
    upcoming = moves(game, random, not plan.host)
    for count, (prompt, command) in enumerate(upcoming if watched is None else only(watched, party, upcoming)):
        is_opening = count == 0 and (watched is None or 1 in watched)  # The deal has events of its own.
        public, told = game.public, 0 if is_opening else len(game.events)
        reader.screens(party, game, "step", public.step, public.pace)
        if reader.is_new("script", plan.host, *(line.text for line in public.script if public.dark)):
            reader.read(party.judge, "screen/")
        if public.step in ("night", "speech", "vote"):
            reader.panels(party, game, public.step)
        reader.prompt(party, game, match, prompt)
        device = party.judge if prompt.seat == JUDGE else party[prompt.seat]
        path = "skip/" if plan.host and prompt.seat == JUDGE else "act/"
        device.tap(
            path, key=wire_key(match, prompt), to=command.to, option="pass" if command.passed else command.option or ""
        )
        if game.over and party.room.closed:
            return
        for event in game.events[told:]:
            reader.event(party, game, event)
    if not game.over:
        party.judge.tap("abandon/")
    reader.screens(party, None, "ending", party.match.ending["why"])
    reader.panels(party, None, "result")
    if not plan.host and reader.is_new("undo", *sorted({command.verb for command in game.commands})):
        reader.read(party.judge, "panel/undo/?all")
    reader.shown.add(("preset", plan.preset))


def assassination(reader):
    """Random votes seldom leave him alive with four ballots against him."""
    party = Party(("assassin", *NINE), rules={"sheriff": False, "night": "in_turn"}).night().until("vote")
    for voter in range(1, 10):
        party[voter].act("vote", 1 if voter > 5 else 10)
    party.next().until("night")
    while not (prompts := party.game.prompts(1)):
        party.next()
    reader.prompt(party, party.game, party.match, prompts[0])
    party[1].act("assassinate", 2)
    reader.event(party, party.game, party.game.events[-1])


def lingering(reader):
    """Random play seldom makes a god the heir and then kills him while another god lives."""
    party = Party(("werewolf", "werewolf", "bai_ze", "seer", "witch", "villager", "villager")).night(kill=3)
    party.until("pause_death")[3].act("bequeath", 4)
    party.night(kill=4).until("speech")
    reader.event(party, party.game, next(event for event in party.game.events if event.kind == "heir_lingers"))


def notices(reader):
    """A host's notices are the one verb that no prompt offers."""
    party = Party(host=True)
    for path, data in (("clock/", {"do": "pause"}), ("clock/", {"do": "resume"}), (party.seat_url(2, "handover"), {})):
        party.judge.tap(path, **data)
    told = [event for event in party.next().game.events if event.kind == "notice"]
    assert {event.data["what"] for event in told} == NOTICES.keys()
    for event in told:
        reader.find(reader.read(party[2], "panel/log/"), event.line)
    reader.shown |= {("verb", "notice"), ("event", "notice")}


def departures(reader):
    """These two verbs come from a menu, and not from a prompt on the screen."""
    party = Party(NINE, host=True).until("speech")
    party[6].tap("leave/")
    party.judge.tap("gone/", number=7, stamp=party.match.stamp)
    for event in party.game.events:
        if event.kind == "departed":
            reader.event(party, party.game, event)
            reader.shown.add(("verb", event.data["verb"]))


def early_endings(reader):
    """These come from a panel too."""
    for verb, fields in ("concede", {}), ("declare", {"to": [3], "option": "good"}):
        party = Party().until("speech")
        key = wire_key(party.match, next(one for one in party.game.early_endings() if one.verb.key == verb))
        assert all(key in html for html in reader.read(party.judge, "panel/shouts/").values())
        reader.read(party.judge, f"panel/ending/?key={key}")
        party.judge.tap("end-early/", key=key, **fields)
        reader.screens(party, None, "ending", verb)
        reader.shown.add(("verb", verb))

    party = Party(host=True).until("vote")
    party[3].act("vote", 7)
    party.until("last_words").judge.tap("ask-wolves/", key=party.judge.key("ask_wolves", "abandon"))
    reader.shown.add(("verb", "ask_wolves"))
    party.next()
    reader.screens(party, party.game, "step", party.step)
    reader.prompt(party, party.game, party.match, party.game.prompts(2)[0])
    for event in party.next().game.events:
        if event.kind in ("poll_owed", "play_on"):
            reader.event(party, party.game, event)


def test_every_preset_role_verb_and_event_renders_for_every_viewer_in_both_languages(clock):
    reader = Proofreader()
    planned = plans(minute=int(clock.now // 60 % 60))
    for plan, watched in quick_sample(islice(planned, 3, 15), 6) if QUICK else planned:
        play(plan, watched, reader)
    assassination(reader)
    lingering(reader)
    notices(reader)
    departures(reader)
    early_endings(reader)
    assert sorted(reader.faults)[:20] == []
    if QUICK:
        return
    for name, keys in ("role", ROLES), ("verb", VERBS), ("event", KINDS), ("preset", PRESETS):
        assert [key for key in keys if (name, key) not in reader.shown] == []
    stages = ("night", "speech", "vote")
    assert [(v, s) for v in VIEWERS for s in stages if (v, "panels", s) not in reader.shown] == []


def stored_whole(plan):
    """A finished match that the engine played alone, and of which only the events were stored."""
    deal, random = plan.start()
    match = Party(deal.seats, spares=deal.spares, rules=plan.rules, preset=plan.preset).match
    game = Game(deal, HouseRules.load(plan.rules), plan.seed)
    for _prompt, command in moves(game, random, has_judge=True):
        game.push(command._replace(flow=NEWEST_FLOW))
    match.actions.update(events=[event.dump() for event in game.events])
    match.update(ending=game.events[-1].data)
    return match


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_a_game_on_every_preset_is_stepped_through_with_every_act_ballot_and_death(seed):
    faults, stepped = set(), set()
    for number, (key, preset) in enumerate(quick_sample(PRESETS.items(), 12)):
        rules = dict(preset.rules) | ({"night": "in_turn", "reveal_on_death": True} if number % 5 == 4 else {})
        match = stored_whole(Plan(preset.cards, rules, 1000 * seed + number, key))
        if match.ending["winner"] != "void":
            faults.update(stepping.faults_in_replay(match))
            stepped.add(key)
    assert sorted(faults)[:20] == []
    assert QUICK or seed or stepped == PRESETS.keys()


@pytest.mark.parametrize("host", [False, True])
def test_the_screens_outside_a_game_render_too(host):
    reader, party = Proofreader(), Party(host=host).night()
    empty = Party(host=host, seated=False)
    for device in empty.judge, empty.visitor():
        reader.read(device, "")
    reader.read(empty.judge, "panel/seat/?number=1")
    reader.read(empty.visitor(), f"/t/{empty.room.recovery_token}/")
    reader.viewers(party)
    Action.objects.filter(number=1).update(events=[])
    live_games.forget(party.match)
    reader.screens(party, None, "stopped")
    Room.objects.update(closed="idle")
    reader.screens(party, None, "closed")
    assert (reader.faults, reader.pages) == (set(), 28)
