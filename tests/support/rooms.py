"""A room as its people use it: one test client a device, sockets on the real consumer, and a clock set by hand."""

import json
import secrets
import time
from collections import defaultdict

from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import InMemoryChannelLayer
from django.test import Client

from games import models
from games.common import devices
from games.engine.boards import Deal
from games.engine.prompts import JUDGE
from games.models import Room
from games.room import lobby, play, undo_steps
from games.room.live import background_jobs, consumers, push
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from tests import markup
from tests.markup import keys_in, words

SEVEN = ("werewolf", "werewolf", "seer", "witch", "hunter", "villager", "villager")
NINE = (*SEVEN, "guard", "villager")
TOO_LATE = "That is not open now"
JUDGE_ONLY = "Only whoever runs this room can do this."


def refusal(response, status=409):
    assert response.status_code == status, response.text
    return response.text


class Clock:
    def __init__(self, monkeypatch):
        self.now = 1_800_000_000.0
        monkeypatch.setattr(time, "time", lambda: self.now)
        monkeypatch.setattr(time, "localtime", lambda seconds=None: time.gmtime(seconds or self.now))

    def wait(self, seconds):
        self.now += seconds
        background_jobs.tick()


class Device(Client):
    def __init__(self, room_url="", language="en"):
        super().__init__()
        self.room_url, self.language = room_url, language
        self.token = self.cookies[devices.COOKIE] = secrets.token_urlsafe()

    @property
    def cookie_hash(self):
        return devices.cookie_hash_of({devices.COOKIE: self.token})

    def register(self):
        return models.Device.objects.create(cookie_hash=self.cookie_hash, language=self.language)

    def at(self, room_url):
        """The same device, with another room's page open."""
        tab = Device(room_url, self.language)
        tab.cookies, tab.token = self.cookies, self.token
        return tab

    def _url(self, path):
        return path if path.startswith("/") else self.room_url + path

    def open(self, path="", **headers):
        return self.get(self._url(path), headers={"accept-language": self.language, **headers})

    def send(self, path, **data):
        """A tap that may be refused."""
        return self.post(self._url(path), data, headers={"accept-language": self.language, "hx-request": "true"})

    def tap(self, path, **data):
        response = self.send(path, **data)
        assert response.status_code in (200, 204, 302), response.text
        return response.text

    def ask_for(self, panel):
        return self.open(f"panel/{panel}" + ("" if "?" in panel else "/"), **{"hx-request": "true"})

    def panel(self, name):
        response = self.ask_for(name)
        assert response.status_code == 200, response.text
        return response.text

    def poll(self, query=""):
        return self.open(f"screen/{query}").json()

    def regions(self, query=""):
        return {name: html for name, _digest, html in self.poll(query)["regions"]}

    def html(self, query=""):
        return "".join(self.regions(query).values())

    def reads(self, query=""):
        return words(self.html(query))

    def key(self, verb, panel=None):
        """From what this device is shown, as a browser would have it."""
        found = [key for key in keys_in(self.panel(panel) if panel else self.html()) if key.endswith(f".{verb}")]
        assert found, f"nothing on this screen offers {verb}"
        return found[0]

    def act(self, verb, *to, **more):
        self.tap("act/", key=self.key(verb), to=to, **more)


class Party:
    """A room with a phone in every seat, dealt in the order of `cards`. With `host`, seat 1 runs it."""

    def __init__(self, cards=SEVEN, *, spares=(), host=False, seated=True, dealt=True, seed=1, rules=None, **settings):
        self.judge, self.cards, self.spares = Device(), tuple(cards), tuple(spares)
        rules = {"sheriff": False} if rules is None else rules
        judge = self.judge.register()
        room = lobby.open_room(judge, {"cards": [*cards, *spares], "rules": rules, "judge_plays": host, **settings})
        self.code, self.judge.room_url = room.code, room.get_absolute_url()
        self.phones = {}
        if seated:
            with changing(self.code) as scene:
                for number in range(1, room.size + 1):
                    phone = self.phones[number] = self.judge if host and number == 1 else self.visitor()
                    lobby.enter(scene, judge if phone is self.judge else phone.register(), self.name(number), number)
        if seated and dealt:
            self.deal(seed=seed)

    @staticmethod
    def name(number):
        return f"🐑{number}"  # A name in neither language.

    def __getitem__(self, number):
        return self.phones[number]

    def visitor(self):
        return Device(self.judge.room_url)

    def spectator(self, name="👀"):
        phone = self.visitor()
        phone.tap("sit/", name=name)
        return phone

    def deal(self, cards=None, seed=1):
        with changing(self.code) as scene:
            play.deal(scene, Deal(tuple(cards or self.cards), self.spares), seed)
        return self

    @property
    def scene(self):
        return Scene.load(self.code)

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    @property
    def match(self):
        return self.room.match

    @property
    def game(self):
        return self.scene.game

    @property
    def step(self):
        return self.game.public.step

    @property
    def dead(self):
        return {seat.seat for seat in self.game.public.seats if not seat.alive}

    @property
    def names(self):
        return {number: seat.name for number, seat in self.scene.seated.items()}

    def seat_url(self, number, action):
        return f"seats/{self.scene.seated[number].pk}/{action}/"

    def key(self, seat, verb):
        scene = self.scene
        return next(wire_key(scene.match, p) for p in scene.game.prompts(seat) if p.verb.key == verb)

    def next(self):
        self.judge.tap("skip/" if self.room.judge_plays else "act/", key=self.key(JUDGE, "next"))
        return self

    def until(self, step):
        for _ in range(100):
            if self.step == step:
                return self
            self.next()
        raise AssertionError(f"the game never came to {step}")

    def with_voice(self, device=None, **fields):
        """A page takes the voice, by default the judge's or host's, and passes any sound check."""
        (device or self.judge).tap("voice/", do="here", page="one", **fields)
        self.judge.tap("voice/", do="heard")
        return self

    def without_voice(self):
        self.judge.tap("voice/", do="off")
        return self

    def night(self, kill=None):
        """To the moment before the day's first announcement or election."""
        self.until("night")
        while self.game.public.dark:
            if kill and any(prompt.verb.key == "kill" for prompt in self.game.prompts(JUDGE)):
                self.judge.tap("act/", key=self.key(JUDGE, "kill"), to=kill)
            self.next()
        return self

    def correct(self, verb, *to, **more):
        self.judge.tap("act/", key=self.judge.key(verb, "corrections"), to=to, **more)
        return self

    def end(self, winner="good"):
        return self.correct("end", option=winner)

    def undo_steps(self):
        return markup.values(self.judge.panel("undo/?all"), "value", "[name=first]")

    def undoing(self, first):
        """The fields with which the list as it is now takes back this action."""
        return {"first": first, "seen": undo_steps.version(self.match)}

    def undo(self, steps=1):
        self.judge.tap("undo/", **self.undoing(self.undo_steps()[steps - 1]))
        return self


def with_bots(bots, cards=SEVEN, **settings):
    """A party in which these seats are bots."""
    party = Party(cards, dealt=False, **settings)
    with changing(party.code) as scene:
        scene.room.seats.filter(number__in=bots).update(is_bot=True, device=None)
    return party.deal()


class Wires:
    """Stands in for the channel layer alone, so that a push has reached every socket when its tap returns."""

    def __init__(self, monkeypatch):
        self.sockets, self.last_message = defaultdict(list), None
        monkeypatch.setattr(push, "send", self.deliver)
        monkeypatch.setattr(consumers, "_open_sockets", {})
        # In the test's own thread, whose transaction no other can see into.
        monkeypatch.setattr(consumers, "database_sync_to_async", lambda job, **_options: sync_to_async(job))

    def deliver(self, code, message):
        self.last_message = message
        if self.sockets[code]:
            async_to_sync(self._spread)(code, message)

    async def _spread(self, code, message):
        for socket in self.sockets[code]:
            await socket.consumer.dispatch(message)

    def connect(self, device, query=""):
        socket = Socket(device, query)
        if socket.is_open:
            self.sockets[socket.code].append(socket)
        return socket


class Socket:
    def __init__(self, device, query):
        self.code, self.frames, self.is_open = device.room_url.split("/")[2], [], False
        self.consumer = consumer = consumers.RoomConsumer()
        consumer.scope = {
            "type": "websocket",
            "path": f"{device.room_url}socket/",
            "query_string": f"language={device.language}&{query}".encode(),
            "headers": [(b"cookie", f"{devices.COOKIE}={device.token}".encode())],
            "client": ("127.0.0.1", 1),
            "url_route": {"kwargs": {"code": self.code}},
        }
        consumer.channel_layer, consumer.channel_name, consumer.base_send = InMemoryChannelLayer(), "test", self._hear
        self.tell({"type": "websocket.connect"})

    def tell(self, message):
        async_to_sync(self.consumer.dispatch)(message)

    async def _hear(self, message):
        if message["type"] == "websocket.send":
            self.frames.append(message["text"])
        else:
            self.is_open = message["type"] == "websocket.accept"

    def take(self):
        """The frames since the last call."""
        frames, self.frames = self.frames, []
        return frames

    def regions(self):
        """The regions that those frames hold."""
        return {name: html for frame in self.take() for name, _digest, html in json.loads(frame).get("regions", ())}

    def reads(self):
        return words("".join(self.regions().values()))
