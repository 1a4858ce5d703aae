"""Plays games over plain requests, and stops at each kind of screen that a player, a host and a judge see in them."""

from typing import NamedTuple

from tests import markup
from tests.browser.club import SMALL_PHONE, Device, room_module
from tests.browser.stagehand import Staged, key_of
from tests.browser.tour import LONG_NAMES

# Cupid is asked for two seats, and the witch for a yes or no.
CORE = ["witch", "cupid", "seer", "werewolf", "werewolf", "villager", "villager"]
BOARDS = {
    7: CORE,
    12: [*CORE, "werewolf", "werewolf", "guard", "villager", "villager"],
    18: [*CORE, *["werewolf"] * 4, "guard", "hunter", "knight", *["villager"] * 4],
}
NAMES = [long if number % 3 else f"花卷{number}" for number, long in enumerate(LONG_NAMES, 1)]
ME = 1  # The seat that is followed through a game: the witch's, or the host's.
# No step ends by itself while its screens are measured.
SLOW_CLOCKS = {f"timer_{name}": 900 for name in ("night_minimum", "wake", "pack", "night_step", "pause", "vote")}
SLOW_CLOCKS |= {f"timer_{name}": 900 for name in ("speech", "sheriff_speech", "tie_speech", "choice")}
CATCH_UP = f"""async () => {{
  const response = await fetch(`screen/?${{document.getElementById("screen").dataset.query}}`);
  {room_module("regions.js")}.showFrame(await response.json());
  document.querySelector("[data-veil]")?.click();
  for (const notice of document.querySelectorAll("[data-news]")) notice.remove(); // It passes in a few seconds.
}}"""


class Stop(NamedTuple):
    name: str
    viewer: str
    device: Device
    opens_menus: bool


def stops(club, tables, languages, viewers=("judge", "player", "host")):
    pages = {
        viewer: {language: club.device(SMALL_PHONE, language, reduced_motion="reduce") for language in languages}
        for viewer in viewers
    }
    judged = {viewer: pages[viewer] for viewer in viewers if viewer != "host"}
    for seats in tables:
        for watching in filter(None, (judged, {"host": pages["host"]} if "host" in pages else {})):
            yield from Walk(club, seats, watching, "in_turn").first_night()
            yield from Walk(club, seats, watching, "together").whole_game()


class Walk:
    """One game. `pages` has each viewer's browser in each language, which stays open and follows the game."""

    def __init__(self, club, seats, pages, night):
        self.pages, self.has_host, self.showing = pages, "host" in pages, {}
        self.label = f"{seats} seats, eyes {'closed' if night == 'in_turn' else 'open'}"
        settings = SLOW_CLOCKS | {"rule_night": night, "rule_sheriff": "True"}
        if self.has_host:
            self.room = room = Staged(club, BOARDS[seats], NAMES, seated=0, mode="host", **settings)
            room.judge.post("sit/", name=NAMES[0], number=ME)
            room.phones[ME] = room.judge
            room.seat(seats)
            room.judge.post("deal/")
            room.judge.post("voice/", do="off")
        else:
            self.room = Staged(club, BOARDS[seats], NAMES, **settings).deal()
        self.wolves = []

    def look(self, moment, seat=ME, *, opens_menus=False):
        for viewer, devices in self.pages.items():
            if seat != ME and viewer != "player":
                continue
            who = seat if viewer == "player" else "judge"
            for language, device in devices.items():
                if self.showing.get(device) != who:
                    self.room.show(device, who)
                    self.showing[device] = who
                device.page.evaluate(CATCH_UP)
                yield Stop(f"{viewer}, {self.label}, {language}, {moment}", viewer, device, opens_menus)

    def next(self):
        room = self.room
        if self.has_host:
            room.judge.post("skip/", key=key_of("next", room.judge.client.get(f"{room.path}panel/tools/").text))
        else:
            room.next()

    def until(self, *titles):
        """Stops once at each kind of step on the way, and again if the followed seat has the floor in it."""
        seen = set()
        while not any(title in self.room.title for title in (*titles, "over")):
            is_mine = "end_speech" in "".join(self.room.phones[ME].regions.values())
            if (moment := f"{self.room.title}{', mine' if is_mine else ''}") not in seen:
                seen.add(moment)
                yield from self.look(moment, opens_menus=is_mine and "Debate" in moment)
            self.next()

    def asked(self):
        """The verb of each seat's open question."""
        pickers = {seat: phone.picker for seat, phone in self.room.phones.items()}
        return {seat: markup.value(form, "data-key").rpartition(".")[2] for seat, form in pickers.items() if form}

    def first_night(self):
        """The pack attacks and the witch saves, so that everybody sees the day."""
        room = self.room
        yield from self.look("deal")
        self.next()
        while "Night" in (title := room.title):
            asked = self.asked()
            self.wolves += [seat for seat, verb in asked.items() if verb == "kill"]
            yield from self.look(title)
            for seat, verb in asked.items():
                if verb in ("link", "kill") and not self.has_host:
                    if seat <= 4:
                        yield from self.look(f"{title}, {verb}", seat)
                    room.phones[seat].answer_somehow()
            while form := room.phones[ME].picker:
                verb = markup.value(form, "data-key").rpartition(".")[2]
                if verb in ("save", "link"):
                    room.phones[ME].answer_somehow()
                else:
                    room.phones[ME].answer(option="pass")
                yield from self.look(f"{title}, after {verb}")
            if room.title == title:
                self.next()

    def ballot(self, choices):
        """Stops before the vote, and when the followed seat has voted. `choices` maps voters to seats or options."""
        title = self.room.title
        yield from self.look(title)
        for voter, choice in choices.items():
            if isinstance(choice, str):
                self.room.phones[voter].answer(option=choice)
            else:
                self.room.phones[voter].answer(choice)
            if voter == ME:
                yield from self.look(f"{title}, answered")
        if self.room.title == title:
            self.next()

    def whole_game(self):
        """The followed seat is elected, ties in the exile vote, and loses the revote."""
        room = self.room
        others = [seat for seat in room.phones if seat > 3]
        yield from self.first_night()
        yield from self.until("Sign-up")
        yield from self.ballot(dict.fromkeys((ME, 2, 3), "yes"))
        yield from self.until("Vote for sheriff")
        yield from self.ballot({seat: 2 if seat == 4 else ME for seat in others})
        yield from self.until("Exile vote")
        yield from self.ballot({ME: 3} | {seat: 2 if seat % 2 else ME for seat in others[: len(others) // 2 * 2]})
        yield from self.until("Exile revote")
        yield from self.ballot(dict.fromkeys(others, ME))
        yield from self.until("Night 2")
        yield from self.look("out", opens_menus=True)
        self.finish()
        yield from self.look("the ending")
        self.room.replay(do="start").replay(step=2)
        yield from self.look("the replay is on")
        self.room.replay(do="cover")
        yield from self.look("the replay")

    def finish(self):
        """A host cannot end a game with a winner, so her table exiles the wolves."""
        room = self.room
        if not self.has_host:
            room.correct("end", option="wolves")
        while (title := room.title) != "over":
            if "Exile vote" in title:
                voter = room.phones[next(iter(self.asked()))]
                living = markup.value(voter.picker, "data-candidates").split(",")
                voter.answer(next(wolf for wolf in self.wolves if str(wolf) in living))
            self.next()
