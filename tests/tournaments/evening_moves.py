"""An event in a club of its own, run beside the evening's room by an organiser who taps on anything."""

from collections import Counter

from games.models import Appearance, Club, Fixture
from tests import markup
from tests.clubs.evening_moves import confirmed
from tests.site.random_evenings.controls import Request
from tests.site.random_evenings.evening import expect
from tests.site.random_evenings.moves import move
from tests.tournaments.cup import SIX, names

MOST_STEPS = 40


class Desk:
    def __init__(self, evening):
        self.evening, self.random, self.organiser = evening, evening.random, evening.newcomer()
        founded = evening.post(self.organiser, "/clubs/", title="League", name="Olga")
        self.club_url = founded["Location"].removesuffix("roster/")
        self.club = Club.objects.get(key=self.club_url.split("/")[2])
        self.post(f"{self.club_url}roster/add/", lines="\n".join(names(15)))
        self.members = list(self.club.members.order_by("pk").values_list("pk", flat=True))

    def create(self, title):
        self.evening.get(self.organiser, f"{self.club_url}events/new/")
        form = {"board": "beginners", "rounds": 1, "finalists": 6, "in_season": self.random.choice(("", "1"))}
        self.url = self.post(f"{self.club_url}events/new/save/", title=title, **form)["Location"]
        self.row = self.club.tournaments.get(name=title)

    def _url(self, path):
        return path if path.startswith("/") else self.url + path

    def read(self, path=""):
        return self.evening.get(self.organiser, self._url(path)).text

    def post(self, path, **fields):
        return self.evening.post(self.organiser, self._url(path), **fields)

    def do(self, path, **fields):
        """A form of the desk's next step, as it stands."""
        return self.post(path, **markup.fields(self.read(), "#next input") | fields)

    @property
    def public(self):
        self.row.refresh_from_db()
        return self.row.get_absolute_url()

    def check_in(self, name, **fields):
        phone = self.evening.newcomer()
        self.evening.get(phone, self.public)
        self.evening.send(phone, Request("GET", f"{self.public}names/", {"name": name[:2]}, by_htmx=True))
        self.evening.post(phone, f"{self.public}check-in/", name=name, **fields)
        return phone

    def enter_on_paper(self, path, **first_step):
        page = self.evening.get(self.organiser, self._url(path), **first_step).text
        cards = {f"card_{seat}": card for seat, card in enumerate(SIX, 1)}
        form = markup.fields(page, "main input") | cards | {"member": markup.values(page, "value", "[name=member]")}
        saved = self.post(f"{path}save/", **form | {"winner": self.random.choice(("good", "wolves"))})
        return saved.get("Location")


@move(weight=0.02)
def run_an_event(evening):
    desk = Desk(evening)
    desk.create("Cup")
    _gather(desk)
    _meet_trouble_in_the_first_round(desk)
    has_amended = False
    for _step in range(MOST_STEPS):
        step = markup.value(desk.read(), "data-step")
        if step == "podium":
            break
        if step == "draw" and not has_amended and desk.row.stages.exclude(cut=None).exists():
            has_amended = _amend_after_the_cut(desk)
        else:
            expect(_go_on(desk, step).status_code < 400, "dead end", f"the event's desk is stuck at {step}")
        if evening.random.random() < 0.3:
            _send_something_stale(desk)
        _points_agree(desk)
    else:
        expect(False, "dead end", f"an event did not end in {MOST_STEPS} steps")
    for page in "", "wall/", "picture/", "games.csv", f"members/{_somebody_who_played(desk)}/":
        evening.get(evening.anyone, desk.public + page)
    evening.browse(desk.organiser, desk.url, taps=6)


def _gather(desk):
    evening, members = desk.evening, desk.members
    desk.read("people/")
    desk.post("people/tick/", member=members[:11], part="plays")
    for name in "P01", "P12", "Newcomer":
        desk.check_in(name)
    desk.check_in("Judge", part="judges")
    evening.post(desk.check_in("P15"), f"{desk.public}withdraw/")
    desk.post("people/let-in/", entrant=markup.values(desk.read(), "value", "#waiting [name=entrant]"))
    desk.post("people/part/", entrant=desk.row.entrants.first().pk, part="plays")
    for page, fields in ("apart/", {}), ("teams/", {"name": evening.any_name()[:20] or "Owls"}):
        desk.read(page)
        desk.post(f"{page}save/", member=desk.random.sample(members[:11], 2), **fields)
    form = markup.fields(desk.read("plan/"), "#stage-2 input")
    desk.post("plan/save/", **form | {"carried_percent": 0})


def _meet_trouble_in_the_first_round(desk):
    desk.do("draw/")
    desk.do("back/")
    desk.do("draw/")
    desk.do("send/")
    first = Fixture.objects.filter(round__stage__tournament=desk.row).first()
    desk.do("swap/", member=[first.seats[0], markup.values(desk.read(), "value", "#bench input")[0]])
    table = f"tables/{first.pk}/"
    desk.post(f"{table}skip/")
    desk.post(f"{table}seat/")
    desk.evening.get(
        desk.organiser, f"{desk.row.rooms.filter(judge__organising__club=desk.club)[0].get_absolute_url()}event/"
    )
    struck = desk.enter_on_paper(f"{table}paper/")
    desk.post(struck, do="strike")
    desk.enter_on_paper(f"{table}paper/")
    desk.post(struck, do="restore")


def _go_on(desk, step):
    """Uses a control that the desk offers for this step. It must be accepted."""
    page = desk.read()
    if step == "play" and (games := markup.values(page, "value", "[name=game]")):
        return desk.post(markup.values(page, "action", "[action$='keep/']")[0], game=desk.random.choice(games))
    if step == "play":
        return desk.evening.get(desk.organiser, desk.enter_on_paper(markup.values(page, "href", "[href$='paper/']")[0]))
    if step == "doubt":
        return desk.do("cut/keep/")
    return desk.do(f"{step}/", **({"by_lot": ""} if step == "cut" else {}))


def _amend_after_the_cut(desk):
    stage = desk.row.stages.last()
    desk.post("cut/back/", stage=stage.pk)
    desk.do("cut/", by_lot="")
    stage.refresh_from_db()
    entry = _results(desk).filter(person__member=stage.cut["members"][0])[0]
    desk.post(f"{entry.match.get_absolute_url()}points/", do="foul", number=entry.number, reason="outside", cost="9")
    return True


def _send_something_stale(desk):
    """Any of the desk's own steps, sent again from a page that has been left open."""
    steps = tuple(desk.url + path for path in ("draw/", "send/", "swap/", "back/", "cut/", "cut/keep/", "finish/"))
    earlier = [request for _device, request in desk.evening.remembered if request.url in steps]
    desk.evening.send_once(desk.organiser, desk.random.choice(earlier))


def _results(desk):
    return Appearance.objects.filter(
        match__club_game__fixture__round__stage__tournament=desk.row, match__is_struck=False
    )


def _somebody_who_played(desk):
    return _results(desk)[0].person.member.pk


def _points_agree(desk):
    """The latest stage's standings against its games' endings, at three points a win."""
    stage = desk.row.stages.exclude(cut=None).last() or desk.row.stages.first()
    expected = Counter()
    for entry in _results(desk).filter(match__club_game__fixture__round__stage=stage):
        won = entry.number in entry.match.ending["seats"]
        expected[entry.name] += 3 * won - sum(foul.halves / 2 for foul in entry.fouls.all())
    rows = markup.select(desk.read(), "#standings .standings:not(.team-standings) tbody tr")
    shown = {row.css_first("th").text(strip=True): float(row.css_first(".points").text()) for row in rows}
    earners = [{name: points for name, points in table.items() if points} for table in (shown, expected)]
    expect(earners[0] == earners[1], "points", f"the event has {shown}, and its games give {expected}")


@move(weight=0.02)
def plan_an_event_and_think_again(evening):
    desk = Desk(evening)
    desk.create("Trial")
    desk.post("plan/add/", stages=2, title=evening.any_name()[:20] or "Last", size=6)
    form = markup.fields(desk.read("settings/"), "main input")
    confirmed(evening, desk.organiser, f"{desk.url}settings/save/", **form | {"saved": "0.5", "by_average": "1"})
    desk.post("settings/link/")
    desk.post("settings/delete/")


@move(weight=0.02)
def keep_a_leagues_books(evening):
    """It has a club of its own, since a game from another room would stop the check of the evening's standings."""
    desk = Desk(evening)
    desk.url, season = desk.club_url, f"seasons/{desk.club.seasons.get().pk}/"
    for page in "items/", "paper/", f"{season}teams/":
        desk.read(page)
    desk.post("items/save/", name="Late", points="1")
    desk.post(f"{season}teams/save/", name="Owls", member=desk.members[:2])
    points = desk.enter_on_paper("paper/", board="beginners", member=desk.members[:6])
    desk.enter_on_paper(markup.value(desk.read(points), "href", "[href$='mend/']"), board="", member=desk.members[1:7])
    evening.browse(desk.organiser, f"{desk.url}?tonight=1")
