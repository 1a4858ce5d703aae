"""Plays on a real server through the same requests and sockets as browsers, at a fraction of a browser's cost."""

import asyncio
import json
import time
from contextlib import suppress
from functools import lru_cache
from http.cookies import SimpleCookie
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import h11
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games.engine.presets import PRESETS
from tests import markup

POLL_SECONDS = 0.7
PATIENCE_SECONDS = 30


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    text: str


class Question(NamedTuple):
    key: str
    candidates: tuple[str, ...] = ()
    fewest: int = 0
    options: tuple[str, ...] = ()
    shows_picks: bool = False

    def at_random(self, random):
        if "pass" in self.options and random.random() < (0.1 if self.candidates else 0.6):
            return self.passed()
        option = random.choice([option for option in self.options if option != "pass"] or [""])
        return {"key": self.key, "to": random.sample(self.candidates, self.fewest), "option": option}

    def passed(self):
        return {"key": self.key, "to": [], "option": "pass"}


@lru_cache(maxsize=4096)  # A waiting test asks every few milliseconds, and the benchmark shares the server's cores.
def question_in(html):
    for picker in markup.select(html, "form[data-key]:not([data-cast])"):
        data = picker.attributes
        candidates = tuple(filter(None, (data["data-candidates"] or "").split(",")))
        options = tuple(option.attributes["data-option"] for option in picker.css("[data-option]:not([data-barred])"))
        return Question(data["data-key"], candidates, int(data["data-fewest"]), options, "data-shows-picks" in data)
    return next((Question(key) for key in markup.values(html, "value", "input[name=key]") if key), None)


def regions_in(frame):
    return {name: html for name, _digest, html in json.loads(frame).get("regions", ())}


async def until(holds, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting until {what}")
        await asyncio.sleep(0.002)


class Device:
    """One browser. `regions` is what its page shows. Setting `port` sends it to another process from then on."""

    def __init__(self, port, language="zh-hans"):
        self.port, self.language = port, language
        self.room = ""
        self.cookies, self.regions = {}, {}
        self.changed_at = 0.0
        self.drops = []  # When and why each socket was lost.
        self.has_heartbeat, self.heartbeat_seconds = True, 3
        self.socket = None
        self._http = None
        self._listener = None

    def _headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Origin": f"http://127.0.0.1:{self.port}", "Accept-Language": self.language, "Cookie": cookies}

    async def request(self, method, target, headers=(), body=b""):
        """Raises OSError if no answer comes. The connection is kept alive, as a browser keeps it."""
        if self._http:
            with suppress(ConnectionError):  # The server may have closed it meanwhile; browsers then try once more.
                return await self._request(method, target, headers, body)
        return await self._request(method, target, headers, body)

    async def _request(self, method, target, headers, body):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if not self._http:
                    self._http = (*await asyncio.open_connection("127.0.0.1", self.port), h11.Connection(h11.CLIENT))
                own = {"Host": f"127.0.0.1:{self.port}", "Content-Length": str(len(body)), **self._headers()}
                return await self._exchange(
                    h11.Request(method=method, target=target, headers=[*own.items(), *headers]), body
                )
        except (OSError, h11.ProtocolError) as error:
            self._hang_up()
            raise ConnectionError(f"{method} {target} got no answer") from error

    async def _exchange(self, request, body):
        reader, writer, http = self._http
        writer.write(http.send(request) + http.send(h11.Data(body)) + http.send(h11.EndOfMessage()))
        content = b""
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                http.receive_data(await reader.read(2**16))
            elif isinstance(event, h11.Response):
                status, headers = event.status_code, [(name.decode(), value.decode()) for name, value in event.headers]
            else:
                content += event.data
        http.start_next_cycle()
        for name, value in headers:
            if name == "set-cookie":
                self.cookies |= {key: morsel.value for key, morsel in SimpleCookie(value).items()}
        return Response(status, dict(headers), content.decode())

    def _hang_up(self):
        if self._http:
            self._http[1].close()
        self._http = None

    async def get(self, target):
        return await self.request("GET", target)

    async def post(self, target, form, headers=()):
        own = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": self.cookies.get("csrftoken", "")}
        return await self.request("POST", target, [*own.items(), *headers], urlencode(form, doseq=True).encode())

    async def tap(self, path, **form):
        response = await self.post(self.room + path, form, [("HX-Request", "true")])
        await self._ping()
        return response

    async def must_tap(self, path, **form):
        response = await self.tap(path, **form)
        assert response.status == 204, (path, form, response)

    async def enter(self, room):
        self.room = room
        page = await self.get(room)
        assert page.status == 200, page
        self._listener = asyncio.create_task(self._listen())
        await until(lambda: self.socket, "the socket opens")

    async def leave(self):
        """Keeps the cookies, so it can enter again."""
        if self._listener:
            self._listener.cancel()
            with suppress(asyncio.CancelledError):
                await self._listener
        self._listener, self.regions = None, {}
        self._hang_up()

    async def _listen(self):
        """As connection.js does: a socket with a heartbeat, and polls while there is none."""
        while True:
            try:
                await self._use_socket()
            except (OSError, EOFError, WebSocketException) as drop:
                self.drops.append(f"{time.strftime('%X')} {drop!r}")
            with suppress(OSError):
                self.regions = await self.fresh_screen()
            await asyncio.sleep(POLL_SECONDS)

    async def fresh_screen(self):
        poller = Device(self.port, self.language)  # A tap may be using this one's connection.
        poller.cookies = self.cookies
        try:
            answer = await poller.get(f"{self.room}screen/?language={self.language}")
        finally:
            poller._hang_up()
        if answer.status != 200:
            raise ConnectionError(answer)
        return regions_in(answer.text)

    async def _use_socket(self):
        url = f"ws://127.0.0.1:{self.port}{self.room}socket/?language={self.language}"
        async with connect(url, additional_headers=self._headers(), proxy=None, ping_interval=None) as socket:
            heart = asyncio.create_task(self._beat())
            try:
                while True:
                    self._show(await socket.recv())
                    self.socket = socket
            finally:
                self.socket = None
                heart.cancel()

    async def _beat(self):
        while True:
            await asyncio.sleep(self.heartbeat_seconds)
            if self.has_heartbeat:
                await self._ping()

    async def _ping(self):
        if self.socket:
            with suppress(WebSocketException):
                await self.socket.send("ping")

    def _show(self, frame):
        arrived = time.perf_counter()
        if regions := regions_in(frame):
            self.regions = regions if "screen" in regions else self.regions | regions
            self.changed_at = arrived
        elif pace := json.loads(frame).get("pace"):
            self.heartbeat_seconds = pace / 1000

    @property
    def question(self):
        """A phone's prompt, or the judge's Next."""
        return question_in(self.regions.get("task") or self.regions.get("next", ""))


class Table:
    """A judge and a phone for each seat, spread over `ports`. Use as `async with Table(...) as table:`."""

    def __init__(self, *ports, board="standard", seed=0, language="zh-hans", **setup):
        players = PRESETS[board].players
        self.devices = [Device(ports[number % len(ports)], language) for number in range(players + 1)]
        self.judge, *self.phones = self.devices
        # With no shortest night step and no clocks, nothing happens unless somebody taps.
        self.setup = {"board": board, "players": players, "timer_night_minimum": 0, **setup}
        self.random = Random(seed)
        self.saved = []  # Every answer that the server has acknowledged.

    async def __aenter__(self):
        await self.judge.get("/new/")
        opened = await self.judge.post("/new/", self.setup)
        assert opened.status == 302, opened
        self.room = opened.headers["location"].partition("?")[0]
        self.code = self.room.split("/")[2]
        await self.judge.enter(self.room)
        for number, phone in enumerate(self.phones, 1):
            await phone.enter(self.room)
            await phone.must_tap("sit/", name=f"玩家{number}·{self.code}", number=number)  # No two rooms look alike.
        await self.deal()
        return self

    async def __aexit__(self, *error):
        await self.leave()

    async def enter(self):
        await asyncio.gather(*(device.enter(self.room) for device in self.devices))

    async def leave(self):
        await asyncio.gather(*(device.leave() for device in self.devices))

    async def deal(self):
        if self.is_over:
            await self.judge.must_tap("again/")
        await self.judge.must_tap("deal/")
        await until(lambda: all(device.question for device in self.devices), "everybody has a card")

    @property
    def is_over(self):
        return any("verdict" in device.regions for device in self.devices)

    def asked(self):
        return [(phone, question) for phone in self.phones if (question := phone.question)]

    def choose(self, question):
        return question.at_random(self.random)

    def next_tap(self):
        """Any phone that has a prompt answers it; if none has, the judge taps Next."""
        device, question = self.random.choice(self.asked() or [(self.judge, self.judge.question)])
        return device, self.choose(question)

    async def answer(self, device, form):
        """False if it came too late, as when another screen had not caught up."""
        response = await device.tap("act/", **form)
        assert response.status in (204, 409), response
        if response.status == 204:
            self.saved.append(form)
        return response.status == 204

    async def step(self):
        device, form = self.next_tap()
        await self.answer(device, form)
        await self.moved_on(device, form)

    async def moved_on(self, device, form):
        await until(lambda: (device.question or Question("")).key != form["key"], f"the screen is past {form}")

    async def play(self, until_it=lambda: False, most=5000):
        """To the end of the game, unless `until_it` holds earlier."""
        for _ in range(most):
            if self.is_over or until_it():
                break
            await self.step()
        if self.is_over:
            await self._all_see_the_result()

    async def abandon(self):
        if not self.is_over:
            await self.judge.must_tap("abandon/")
        await self._all_see_the_result()

    async def _all_see_the_result(self):
        await until(lambda: all("verdict" in device.regions for device in self.devices), "all see the result")
