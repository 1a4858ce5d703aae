"""Brings a room to any moment over plain requests, so that a browser is spent only on the screen under test."""

from collections import Counter

import httpx

from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from tests import markup


def key_of(verb, html):
    return next(key for key in markup.keys_in(html) if key.endswith(f".{verb}"))


class Hand:
    """One device with no browser."""

    def __init__(self, url, path, cookie=None):
        self.client = httpx.Client(
            base_url=url, trust_env=False, timeout=30, verify=False, headers={"Accept-Language": "en"}
        )
        if cookie:
            self.client.cookies.set("device", cookie, httpx.URL(url).host)
        self.client.get(path)
        self.client.headers["X-CSRFToken"] = self.client.cookies["csrftoken"]
        self.path = path

    @classmethod
    def of(cls, device, url, path):
        """The same device as this browser."""
        [cookie] = (one["value"] for one in device.page.context.cookies() if one["name"] == "device")
        return cls(url, path, cookie)

    def send(self, action, **fields):
        return self.client.post(self.path + action, data=fields, headers={"HX-Request": "true"})

    def post(self, action, **fields):
        response = self.send(action, **fields)
        assert response.status_code < 400, response.text
        return response

    @property
    def regions(self):
        return {name: html for name, _digest, html in self.client.get(f"{self.path}screen/").json()["regions"]}

    @property
    def picker(self):
        forms = markup.select(self.regions.get("task", ""), "form.picker:not([data-cast])")
        return next((form.html for form in forms), None)

    def answer(self, *to, option=""):
        self.post("act/", key=markup.value(self.picker, "data-key"), to=list(to), option=option)

    def answer_somehow(self):
        """The first thing allowed, and a pass only for want of anything else."""
        form = self.picker
        options = markup.values(form, "data-option", ":not([data-barred])")
        to = markup.value(form, "data-candidates").split(",")[::-1][: int(markup.value(form, "data-most"))]
        option = options[0] if markup.has(form, "[data-needs-option]") else ""
        self.post("act/", key=markup.value(form, "data-key"), to=to, option=option)


class Staged:
    """A room in its lobby, with `seated` of its seats taken."""

    def __init__(self, club, cards, names=None, seated=None, **settings):
        self.club, url = club, club.server.url
        self.cards = list(PRESETS[cards].cards if isinstance(cards, str) else cards)
        board = {"board": cards}
        if not isinstance(cards, str):
            board = {"board": "custom"} | {f"card_{key}": count for key, count in Counter(cards).items()}
        self.judge = Hand(url, "/new/")
        self.judge.path = self.path = self.judge.post("", **board, **settings).headers["Location"].partition("?")[0]
        self.judge.client.get(self.path, headers={"Host": club.url.removeprefix("http://")})
        self.size = len(self.cards) - max(ROLES[key].spare_cards for key in self.cards)
        self.names = names or [f"P{number}" for number in range(1, 19)]
        self.phones = {}
        self.seat(self.size if seated is None else seated)

    @property
    def url(self):
        return self.club.url + self.path

    def seat(self, up_to):
        for number in range(len(self.phones) + 1, up_to + 1):
            self.phones[number] = Hand(self.club.server.url, self.path)
            self.phones[number].post("sit/", name=self.names[number - 1], number=number)

    def deal(self):
        """In the order given, so that a test knows who is who. Any cards left over are the spares."""
        self.judge.post("deal/real/", card=self.cards[: self.size])
        return self

    def seat_of(self, card):
        return self.cards.index(card) + 1

    @property
    def title(self):
        return markup.words(self.judge.regions.get("top", "over"))

    def next(self):
        self.judge.post("act/", key=key_of("next", self.judge.regions["next"]))

    def next_until(self, title):
        for _ in range(100):
            if title in self.title:
                return self
            self.next()
        raise AssertionError(f"never came to {title}")

    def hands(self, voters, option=""):
        self.judge.post(
            "hands/", key=markup.value(self.judge.regions["desk"], "data-key"), to=list(voters), option=option
        )

    def correct(self, verb, **fields):
        panel = self.judge.client.get(f"{self.path}panel/corrections/").text
        self.judge.post("act/", key=key_of(verb, panel), **fields)

    def note(self, seat, act, first="", **fields):
        turn = markup.value(self.judge.regions["shorthand_turn"], "data-turn")
        self.judge.post("shorthand/", turn=turn, seat=seat, act=act, first=first, **fields)
        return self

    def replay(self, action="", hand=None, **fields):
        stamp = markup.value("".join(self.judge.regions.values()), "value", "[name=stamp]")
        (hand or self.judge).post(f"replay/{action}", stamp=stamp, **fields)
        return self

    def show(self, device, who, path=None):
        """Opens a page in this browser as a seat, as "judge", or with None as a stranger."""
        context = device.page.context
        context.clear_cookies(name="device")
        if who:
            hand = self.judge if who == "judge" else self.phones[who]
            context.add_cookies([{"name": "device", "value": hand.client.cookies["device"], "url": self.club.url}])
        device.page.goto(self.club.url + (path or self.path))
        return device
