"""A tournament as its people use it, through its pages alone."""

from games.models import Fixture, Tournament
from tests import markup
from tests.clubs.circle import Circle, ClubTable, submit, table_in
from tests.support.rooms import Device

SIX = ("werewolf", "werewolf", "seer", "guard", "villager", "villager")  # The beginners' board, as it is dealt here.


def names(count):
    return [f"P{number:02}" for number in range(1, count + 1)]


class Cup:
    """Its players have checked in on their phones, and its tables play the beginners' board."""

    def __init__(self, players=12, *, judges=0, absent=(), circle=None, **form):
        self.circle = circle or Circle([*names(players), *absent])
        self.organiser, self.phones = self.circle.organiser, {}
        form = {"title": "Cup", "board": "beginners", "rounds": 2, "finalists": 6, "in_season": 1} | form
        self.desk_url = self.circle.do("events/new/save/", **form)
        self.pk = int(self.desk_url.split("/")[-2])
        for name in names(players):
            self.check_in(name)
        for number in range(1, judges + 1):
            self.check_in(f"J{number}", part="judges")

    @property
    def row(self):
        return Tournament.objects.get(pk=self.pk)

    @property
    def url(self):
        return self.row.get_absolute_url()

    def member(self, name):
        return self.circle.club.members.get(name=name).pk

    def check_in(self, name, status=302, **fields):
        phone = Device()
        self.phones.setdefault(name, phone)
        phone.landed = submit(phone, f"{self.url}check-in/", status, name=name, **fields)
        return phone

    def own_page(self, phone):
        return markup.words((self.phones.get(phone) or phone).open(self.url).text, "#me")

    # The desk.

    def read(self, path=""):
        response = self.organiser.open(self.desk_url + path)
        assert response.status_code == 200, response.text
        return response.text

    def says(self, selector="#next"):
        return markup.words(self.read(), selector)

    @property
    def step(self):
        return markup.value(self.read(), "data-step")

    def do(self, path, status=302, **data):
        """Sends a form of the desk as it stands now. A refusal gives its message."""
        hidden = markup.fields(self.read(), "#next input[type=hidden]")
        answer = submit(self.organiser, self.desk_url + path, status, **hidden | data)
        return markup.words(answer, "[role=alert]") if status == 409 else answer

    def draw(self, **options):
        self.do("draw/", **markup.fields(self.read(), "#layouts input") | options)
        return self

    def start(self, **options):
        self.draw(**options).do("send/")
        return self

    def set_part(self, part, *people):
        entrants = [one.pk for one in self.row.entrants.all() if one.name in people]
        self.do("people/part/", part=part, entrant=entrants)

    def let_in(self, status=302, **fields):
        ticked = markup.values(self.read(), "value", "#waiting input[checked]")
        return self.do("people/let-in/", status, **{"entrant": ticked} | fields)

    def settle(self, status=302, **changes):
        fields = markup.fields(self.read("settings/"), "main input")
        return submit(self.organiser, f"{self.desk_url}settings/save/", status, **fields | changes)

    def plan(self, stage, status=302, **changes):
        return self.do("plan/save/", status, **markup.fields(self.read("plan/"), f"#stage-{stage} input") | changes)

    # The tables of the latest draw.

    @property
    def fixtures(self):
        drawn = Fixture.objects.filter(round__stage__tournament=self.pk)
        return list(drawn.filter(round=drawn.order_by("-round__stage", "-round__number")[0].round))

    @property
    def seating(self):
        known = dict(self.circle.club.members.values_list("pk", "name"))
        return [[known.get(member) for member in fixture.seats] for fixture in self.fixtures]

    def arrange(self, *tables):
        """Swaps people until the draft is as given."""
        for number, table in enumerate(tables):
            for seat, name in enumerate(table):
                if (there := self.seating[number][seat]) != name:
                    self.do("swap/", member=[self.member(there), self.member(name)])
        return self

    def table(self, number):
        return CupTable(self, self.fixtures[number - 1].room)

    def on_paper(self, number, winner="good", status=302, fixture=None, **fields):
        path = f"tables/{(fixture or self.fixtures[number - 1]).pk}/paper/"
        form = markup.fields(self.read(path), "main form input:not([name=member])")
        cards = {f"card_{seat}": card for seat, card in enumerate(SIX, 1)}
        members = markup.values(self.read(path), "value", "[name=member]")
        return self.do(f"{path}save/", status, **form | cards | {"member": members, "winner": winner} | fields)

    def play_round(self, *tables, winner="good"):
        """The first two names of each table are its wolves."""
        self.draw().arrange(*tables).do("send/")
        return [self.on_paper(number, winner) for number in range(1, len(self.fixtures) + 1)]

    def standings(self):
        """The latest stage's (rank, name, points)."""
        [section] = markup.select(Device().open(self.url).text, "#standings")
        return [(row[0], row[1], row[5]) for row in table_in(section.html)]

    def points(self):
        return {name: points for _rank, name, points in self.standings()}


class CupTable(ClubTable):
    def __init__(self, cup, room):
        self.code, self.cards, self.spares = room.code, SIX, ()
        devices = [cup.organiser, *cup.phones.values()]

        def device_of(stored):
            found = next((one for one in devices if stored and one.cookie_hash == stored.cookie_hash), None)
            return found and found.at(room.get_absolute_url())

        self.judge = device_of(room.judge)
        self.phones = {seat.number: device_of(seat.device) for seat in room.seats.all()}
