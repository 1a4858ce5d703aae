"""A club as its people use it, through its pages alone."""

import csv
import io
from urllib.parse import urlsplit

from games.models import Club
from tests import markup
from tests.support.rooms import SEVEN, Device, Party

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")  # In `SEVEN`, Ann and Bo are the wolves.
BOARD = {"board": "custom", "rule_sheriff": "False"} | {f"card_{key}": SEVEN.count(key) for key in SEVEN}


def submit(device, path, status=302, **data):
    """A form of a whole page."""
    response = device.post(path, data, headers={"accept-language": device.language})
    assert response.status_code == status, markup.words(response.text, "main") if response.content else response
    return response["Location"] if status == 302 else response.text


def table_in(html):
    """Each row of the standings as (rank, name, games, wins, MVPs, points)."""
    rows = markup.select(html, "table.standings:not(.team-standings) tbody tr")
    return [tuple(cell.text(strip=True) for cell in row.css("td, th")) for row in rows]


def lines_in(html, within):
    cells = [cell.text(strip=True) for cell in markup.select(html, f"{within} .lines > *")]
    return list(zip(cells[::2], cells[1::2], strict=True))


def link_in(html):
    """The path of a one-time link. It is read from the text, since a computer on no network shows no QR code."""
    return urlsplit(markup.words(html, ".link")).path


class Circle:
    def __init__(self, names=NAMES, title="Moon", **founding):
        self.organiser = Device()
        roster = submit(self.organiser, "/clubs/", title=title, name="Olga", **founding)
        self.url = roster.removesuffix("roster/")
        self.pk = Club.objects.get(key=self.url.split("/")[2]).pk
        self.do("roster/add/", lines="\n".join(names))

    @property
    def club(self):
        return Club.objects.get(pk=self.pk)

    def do(self, path, status=302, **data):
        return submit(self.organiser, self.url + path, status, **data)

    def confirm(self, path, **data):
        """A change that asks first, since it moves games. Gives what it said would move."""
        question = self.do(path, 200, **data)
        self.do(path, **markup.fields(question, "main input"), moves=markup.value(question, "value", "[name=moves]"))
        return lines_in(question, "main")

    def record(self):
        return [line.text() for line in markup.select(self.read("record/"), "#amendments li > bdi")]

    def reversible(self, words):
        """The id of the latest amendment that is offered for reversal and says these words."""
        lines = markup.select(self.read("record/", self.organiser), "#amendments li")
        return next(b.attributes["value"] for line in lines if words in line.text() for b in line.css("button"))

    def reverse(self, words, status=302):
        return self.do("record/reverse/", status, amendment=self.reversible(words))

    def read(self, path="", device=None):
        response = (device or Device()).open(self.url + path)
        assert response.status_code == 200, response.text
        return response.text

    def member(self, name):
        return f"members/{self.club.members.get(name=name).pk}/"

    def roster(self):
        return [name.text() for name in markup.select(self.read("roster/", self.organiser), "#members bdi")]

    def points(self, query=""):
        return {row[1]: row[5] for row in table_in(self.read(query))}

    def season_form(self, season=None):
        path = f"seasons/{season or self.club.seasons.last().pk}/"
        return f"{path}save/", markup.fields(self.read(path, self.organiser), "main input")

    def set_season(self, season=None, status=302, **changes):
        path, fields = self.season_form(season)
        return self.do(path, status, **fields | changes)

    def spreadsheet(self, query=""):
        content = Device().open(f"{self.url}games.csv{query}").content
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    def invite(self, name="Pia"):
        self.do("settings/invite/")
        device = Device()
        submit(device, link_in(self.read("settings/", self.organiser)), name=name)
        return device

    def table(self, names=NAMES, phones=None, organiser=None, **setup):
        return ClubTable(self, organiser or self.organiser, names, phones or {}, setup)


class ClubTable(Party):
    """A room that the organiser has opened, in its lobby. `phones` holds by name those that have played before."""

    def __init__(self, circle, organiser, names, phones, setup):
        self.judge, self.cards, self.spares = organiser.at(""), SEVEN, ()
        self.judge.room_url = submit(self.judge, "/new/", **BOARD | {"club": circle.pk} | setup).partition("?")[0]
        self.code, self.phones = self.judge.room_url.split("/")[2], {}
        for number, name in enumerate(names, 1):
            phone = self.phones[number] = phones.get(name) or Device()
            phone.room_url = self.judge.room_url
            phone.tap("sit/", name=name, **({"number": number} if number <= len(SEVEN) else {}))

    def give_to_judge(self):
        """Hands the room to a device that is no organiser, and returns it."""
        judge = self.visitor()
        submit(judge, link_in(self.judge.tap("handover/")))
        self.judge = judge
        return judge

    def play(self, winner="good", cards=None):
        if not self.room.in_lobby:
            self.judge.tap("again/")
        return self.deal(cards).end(winner)

    def amend(self, do, status=302, device=None, match=None, **data):
        return submit(device or self.judge, f"{(match or self.match).get_absolute_url()}points/", status, do=do, **data)

    def record(self, match=None):
        page = Device().open(f"{(match or self.match).get_absolute_url()}points/").text
        return [line.text() for line in markup.select(page, "#amendments li > bdi")]

    def scoreboard(self):
        return {row[1]: row[5] for row in table_in(self.visitor().open("scores/").text)}

    def vote(self, ballots):
        """Plays on to the next exile vote, in which each seat of `ballots` votes as it says."""
        self.until("vote")
        for voter, target in ballots.items():
            self[voter].act("vote", target)
        return self.next() if self.step == "vote" else self
