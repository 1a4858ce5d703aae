"""One room's evening: its devices, and the clumsy way in which they send their requests."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

from games.common import devices
from games.models import Room
from games.room import access
from games.room.loaded_room import Scene
from tests import markup
from tests.site.random_evenings import club_points, controls
from tests.site.random_evenings.controls import Request
from tests.site.random_evenings.routes import route_of
from tests.support.rooms import Device

DOUBLE_RATE, WRONG_HAND_RATE = 0.08, 0.1
# These would end the evening early, so only a move of their own sends them.
KEPT_FOR_LAST = {"r/<code>/delete/", "owner/backups/restore/"}


class FaultError(AssertionError):
    pass


def expect(holds, kind, what):
    if not holds:
        raise FaultError(f"{kind}: {what}")


@dataclass
class Progress:
    """What a run of evenings has covered so far."""

    tried: Counter = field(default_factory=Counter)  # Requests, by method and route.
    walked: set = field(default_factory=set)  # The methods and routes that did their work, and did not only refuse.
    moves: dict = field(default_factory=dict)  # For each move made so far, the methods and routes that it has tried.
    met: Counter = field(default_factory=Counter)  # Stale and doubled requests, and games by mode and by ending.


class Evening:
    """What a move is handed. Paths without a leading slash are relative to the room."""

    def __init__(self, seed, mode, progress, clock, wires):
        self.random, self.mode, self.progress, self.clock, self.wires = Random(seed), mode, progress, clock, wires
        self.code, self.room_url = "", "/"
        self.devices = []
        self.remembered = []  # Requests that were sent or on offer, each with its device, to be sent again later.
        self.diary = []
        self._loaded_at = self._scene = None
        self._books = club_points.books()

    # The room and its people.

    @property
    def scene(self):
        """The room as it stands. It is loaded once between requests."""
        if self._loaded_at != len(self.diary):
            self._loaded_at, self._scene = len(self.diary), Scene.load(self.code)
        return self._scene

    @property
    def stage(self):
        try:
            room = self.scene.room
        except Room.DoesNotExist:
            return "closed"
        return "closed" if room.closed else "lobby" if room.in_lobby else "result" if room.match.ending else "game"

    def newcomer(self):
        self.devices.append(Device(self.room_url, self.random.choice(("en", "zh-hans"))))
        return self.devices[-1]

    def viewers(self):
        scene = self.scene
        return {
            device: access.viewer_of(scene, SimpleNamespace(COOKIES={devices.COOKIE: device.token}))
            for device in self.devices
        }

    @property
    def judge(self):
        """The device that runs the room now, as its judge or its host."""
        found = [device for device, viewer in self.viewers().items() if viewer.controls]
        expect(found, "dead end", "no device runs the room")
        return found[0]

    @property
    def mostly_judge(self):
        return self.anyone if self.random.random() < WRONG_HAND_RATE else self.judge

    @property
    def anyone(self):
        return self.random.choice(self.devices)

    def outsider(self):
        """A device with no seat, which may have had one earlier."""
        free = [device for device, viewer in self.viewers().items() if not (viewer.number or viewer.controls)]
        return self.random.choice(free) if free and self.random.random() < 0.8 else self.newcomer()

    def phones(self):
        return {viewer.number: device for device, viewer in self.viewers().items() if viewer.number}

    def any_number(self):
        return self.random.randint(1, self.scene.room.size)

    def any_seat(self, action):
        """The address of an action on somebody in the room."""
        return f"seats/{self.random.choice([seat.pk for seat in self.scene.seats] or [0])}/{action}/"

    def any_name(self):
        return self.random.choice(controls.TEXTS) if self.random.random() < 0.2 else f"名{self.random.randrange(10**4)}"

    # Requests.

    def get(self, device, path, **query):
        return self.send(device, Request("GET", self._url(path), query, "panel/" in path))

    def post(self, device, path, **data):
        return self.send(device, Request("POST", self._url(path), data, True))

    def has_walked(self, path):
        return ("POST", route_of(self._url(path))) in self.progress.walked

    def _url(self, path):
        return path if path.startswith("/") else self.room_url + path

    def send(self, device, request):
        """Some taps are doubled, and each may come again much later. Returns the first answer."""
        response = self.send_once(device, request)
        if request.method == "POST":
            self._remember(device, request)
            if self.random.random() < DOUBLE_RATE:
                self.progress.met["doubled"] += 1
                self.send_once(device, request)
        return response

    def send_once(self, device, request):
        method, url, data, by_htmx = request
        headers = {"accept-language": device.language} | ({"hx-request": "true"} if by_htmx else {})
        self.diary.append(f"device {self.devices.index(device)}: {method} {url} {str(data)[:200]}")
        try:
            response = (device.post if method == "POST" else device.get)(url, data, headers=headers)
        except Exception as error:
            raise FaultError(f"server error: {error!r}") from error
        status = response.status_code
        self.diary[-1] += f" -> {status}"
        expect(status < 500, "server error", status)
        if status >= 400 and not response.streaming:
            expect(markup.words(response.text), "dead end", "a refusal gives no reason")
        if not by_htmx and status != 302 and is_page(response):
            # A room's screen may only wait, since `onward.py` checks that its judge can move it on.
            expect(markup.has(response.text, "a[href], #screen"), "dead end", "a page leads nowhere")
        if method == "POST":
            self.check_club_points()
        self.progress.tried[method, route_of(url)] += 1
        if status < 400:
            self.progress.walked.add((method, route_of(url)))
        return response

    def check_club_points(self):
        before, self._books = self._books, club_points.books()
        for cause in club_points.changes(before, self._books):
            expect(cause, "club", f"its points changed with no new game and no amendment: {before} to {self._books}")
            self.progress.met[f"club's points changed by {cause}"] += 1

    def _remember(self, device, request):
        if route_of(request.url) not in KEPT_FOR_LAST:
            self.remembered.append((device, request))

    # Using what a page offers.

    def offers(self, device, path=""):
        """The requests on offer at this address."""
        response = self.get(device, path)
        return self._offers_in(response, self.room_url if path.startswith("panel/") else self._url(path))

    def _offers_in(self, response, base):
        return controls.offered(response.text, base, self.random) if is_page(response) else []

    def browse(self, device, path="", taps=4):
        """Opens a page and taps on from there, favouring whatever has been tried least."""
        base = self.room_url if path.startswith("panel/") else self._url(path)
        offers = self.offers(device, path)
        for _ in range(taps):
            offers = [offer for offer in offers if offer.method == "GET" or route_of(offer.url) not in KEPT_FOR_LAST]
            if not offers:
                return
            self._remember(device, self.random.choice(offers))  # The page may stay open while the room moves on.
            request = self._least_tried(offers)
            expect(route_of(request.url) is not None, "dead end", f"nothing serves {request.url}")
            response = self.send(device, request)
            expect(response.status_code != 405, "dead end", f"{request.url} does not take a {request.method}")
            if response.status_code == 302:
                request = Request("GET", response["Location"], {})
                response = self.send(device, request)
            base = base if request.by_htmx else urlsplit(request.url).path
            offers = self._offers_in(response, base)

    def _least_tried(self, offers):
        kinds = {}
        for offer in offers:
            kinds.setdefault((offer.method, route_of(offer.url)), []).append(offer)
        weights = [(1 if kind in self.progress.walked else 30) / (1 + self.progress.tried[kind]) for kind in kinds]
        return self.random.choice(self.random.choices(list(kinds.values()), weights)[0])


def is_page(response):
    return not response.streaming and response.get("Content-Type", "").startswith("text/html") and response.content
