"""Two evenings of a club, on two host names with the same data, against standings worked out by hand."""

import csv
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser import new_address
from tests.browser.club import OTHER_HOST, TABLET, TV
from tests.browser.menu import open_menu
from tests.browser.stagehand import Hand, Staged

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "小明", "阿花"]
SIGN_UP = "#接龙\r\n周五狼人杀\r\n" + "".join(f"{n}. {name}\r\n" for n, name in enumerate([*NAMES, "ann"], 1))
SCORING = {"good_win": "2.5", "wolf_loss": "-1", "hit": "0.5", "miss": "－０．５"}
GOOD_CARDS = ["seer", "guard", "villager", "villager"]

# The good camp wins the first evening's game. Flo leaves during it, and Gus finishes it in her seat.
FIRST_EVENING = [
    ("1", "Di", "4"),  # 2.5 for the win, 0.5 for voting for a wolf, and 1 as the MVP.
    ("2", "Gus", "2.5"),
    ("3", "Ed", "2"),  # 2.5, less 0.5 for a vote that missed. He is above Cy, who had points deducted.
    ("4", "Cy", "2"),  # 2.5 and 0.5, less the deduction of 1.
    ("5", "Ann", "-1"),
    ("5", "Bo", "-1"),
]
# It also wins at both tables of the second. The draw decides whether each then has 2.5 more, or as a wolf 1 less.
AFTER_BOTH = {
    "Di": ("6.5", "3"),
    "Gus": ("5", "1.5"),
    **dict.fromkeys(("Ed", "Cy"), ("4.5", "1")),
    **dict.fromkeys(("Ann", "Bo"), ("1.5", "-2")),
    **dict.fromkeys(("Flo", "Hal", "Ida", "Jo", "小明", "阿花"), ("2.5", "-1")),
}


class JudgedRoom(Staged):
    """Plain requests for the room that a browser has open, to get past the steps that are not under test."""

    def __init__(self, club, device):
        self.club, self.path, self.phones = club, urlsplit(device.page.url).path, {}
        [cookie] = (cookie for cookie in device.page.context.cookies(club.url) if cookie["name"] == "device")
        self.judge = Hand(club.server.url, "/")
        self.judge.client.cookies.delete("device")
        self.judge.client.cookies.set("device", cookie["value"])
        self.judge.path = self.path

    def arrive(self, name, hand=None, **seat):
        hand = hand or Hand(self.club.server.url, self.path)
        hand.path = self.path
        hand.post("sit/", name=name, **seat)
        return hand

    def deal_wolves_to_seats_one_and_two(self):
        self.judge.post("deal/real/", card=["werewolf", "werewolf", *GOOD_CARDS])
        return self


def follow(device, name):
    device.page.get_by_role("link", name=name).first.click()


def standings(device):
    rows = (row.split("\t") for row in device(".standings tbody tr").all_inner_texts())
    return [(cells[0].strip(), cells[1].strip(), cells[-1].strip()) for cells in rows]


def found_the_club(club, organiser):
    """Returns the path of the club's page, and the organiser's own link."""
    organiser.page.goto(club.url)
    follow(organiser, "Clubs")
    organiser("[name=title]").fill("Friday Moon")
    organiser("[name=name]").fill("Olga")
    organiser.press("Start the club")
    organiser("[name=pasted]").fill(SIGN_UP)
    organiser.press("Read the list")
    organiser.press("Add to the roster")
    expect(organiser("#members a")).to_have_count(len(NAMES))
    follow(organiser, "On to the club's page")
    follow(organiser, "Scoring and dates")
    for key, points in SCORING.items():
        organiser(f"[name={key}]").fill(points)
    organiser.press("Save")
    expect(organiser(".season-standings")).to_be_visible()
    path = urlsplit(organiser.page.url).path
    follow(organiser, "Keep your own link")
    organiser("main form .primary").first.click()
    return path, organiser(".scan .link").inner_text()


def open_room(club, organiser, path):
    organiser.page.goto(club.url + path)
    follow(organiser, "Open a room for the club")
    organiser("[name=players][value='6']").check()
    organiser("[name=board][value=beginners]").check()
    organiser(".bar .primary").click()
    organiser("[data-dismiss]").click()
    return JudgedRoom(club, organiser)


def find_name(phone, url, typed, name):
    phone.page.goto(url)
    phone("input[name=name]").fill(typed)
    expect(phone("[data-member]")).to_have_text([name])
    phone("[data-member]").click()


def first_evening(club, organiser, path):
    """Returns the devices that will come again."""
    room, ann, gus = open_room(club, organiser, path), club.device(), club.device()
    find_name(ann, room.url, "an", "Ann")
    ann("#places [data-seat='1']").click()
    hands = {name: room.arrive(name, number=number) for number, name in enumerate(NAMES[1:6], 2)}
    organiser.shows("1 Ann, 2 Bo", "#first-games")
    room.deal_wolves_to_seats_one_and_two().next_until("Debate")
    open_menu(organiser, "tools")
    organiser.press("3")
    organiser.press("Foul or bonus")
    organiser("[name=reason][value=swearing]").check()
    organiser.press("−1")
    ann.shows("Points deducted from seat 3", "#strip")

    new_address.leave_network(club, [organiser, ann])
    laptop = club.device(TABLET)
    new_address.open_owners_page(club, laptop)
    new_address.hand_over(laptop, "room", room.path.split("/")[2], organiser)
    new_address.ask_for_seat(ann, new_address.code_to_scan(organiser), "Ann")
    for name, hand in hands.items():
        new_address.ask_without_browser(hand, name)
    new_address.let_all_in(organiser, 6)
    room = JudgedRoom(club, organiser)

    new_address.seat_substitute(organiser, 6, gus, "gus")
    gus.shows("gus", "#seats")
    room.next_until("Exile vote")
    for name, target in ("Bo", 1), ("Cy", 1), ("Di", 1), ("Ed", 3):
        hands[name].answer(target)
    room.next()
    room.correct("end", option="good")
    organiser.press("MVP")
    organiser.press("4 Di")
    organiser.shows("MVP", "#revealed")
    for device in ann, gus, laptop:
        device.page.goto("about:blank")
    return {name: hands[name] for name in ("Bo", "Cy", "Di", "Ed")}


def second_evening(club, organiser, path, regulars, tv):
    """Returns the names of the wolves."""
    room, ann = open_room(club, organiser, path), club.device()
    find_name(ann, room.url, "ＡＮ", "Ann")
    ann("#places [data-seat='1']").click()
    for number, name in enumerate(NAMES[1:], 2):
        room.arrive(name, regulars.get(name), **({"number": number} if number <= 6 else {}))
    expect(organiser("#new-devices")).to_contain_text("On a new device: 1 Ann. ")

    tv.page.goto(f"{room.url}tv/")
    organiser.press("Put the standings on the TV")
    expect(tv(".standings tbody tr")).to_have_count(len(FIRST_EVENING))
    tv.page.goto(f"{club.url}{path}tv/")

    organiser.press("Random seats")
    organiser.press("Draw into several tables")
    organiser("[name=table]").nth(1).fill("窗边")
    organiser.press("Draw the tables")
    expect(ann("#club .table-name")).to_be_visible()
    expect(ann("#you [data-me]")).to_be_visible()
    wolves = set()
    for table, other in ("Table A", "窗边"), ("窗边", "Table A"):
        expect(organiser("#club .table-name")).to_have_text(table)
        room = JudgedRoom(club, organiser)
        seated = [name.text() for name in markup.select(room.judge.regions["places"], ".name")]
        assert ("Ann" in seated) == (urlsplit(ann.page.url).path == room.path)
        wolves.update(seated[:2])
        follow(organiser, other)
        room.deal_wolves_to_seats_one_and_two().correct("end", option="good")
    return wolves


@pytest.mark.own_server
def test_two_evenings_on_two_addresses_add_up_to_one_season(club):
    organiser = club.device(TABLET)
    path, own_link = found_the_club(club, organiser)
    regulars = first_evening(club, organiser, path)

    club.server.restart()
    assert OTHER_HOST in club.url
    organiser.page.goto(club.url + path)
    assert standings(organiser) == FIRST_EVENING
    expect(organiser.page.get_by_role("link", name="Roster")).to_have_count(0)
    organiser.page.goto(club.url)
    organiser("[name=code]").fill(own_link)
    organiser.press("Join")
    organiser("main .primary").click()
    tv = club.device(TV)
    wolves = second_evening(club, organiser, path, regulars, tv)

    expected = {name: points[name in wolves] for name, points in AFTER_BOTH.items()}
    expect(tv(".standings tbody tr")).to_have_count(len(NAMES))
    expect(tv(".standings tbody tr").filter(has=tv.page.locator("td:nth-child(3)", has_text="2"))).to_have_count(6)
    assert (len(wolves), {name: points for _rank, name, points in standings(tv)}) == (4, expected)
    organiser.page.goto(club.url + path)
    with organiser.page.expect_download() as download:
        follow(organiser, "Download for Excel")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 3 * 6
    assert sum(float(row["Points"]) for row in rows if row["Name"] == "Cy") == float(expected["Cy"])
    organiser.page.get_by_role("link", name="Cy", exact=True).click()
    organiser(".game-result summary").last.click()
    organiser.shows("1 deducted · Emotional appeal", ".game-result[open]")


def test_a_substitute_finds_his_name_on_the_roster(club):
    organiser, phone = club.device(TABLET), club.device()
    room = open_room(club, organiser, found_the_club(club, organiser)[0])
    for number, name in enumerate(NAMES[:6], 1):
        room.arrive(name, number=number)
    room.deal_wolves_to_seats_one_and_two()
    expect(organiser("#seats .role").first).to_be_visible()
    organiser.open_panel("seat/?number=6")("[name=who][value=substitute]").click()

    phone.page.goto(organiser("#panel .qr").get_attribute("data-url"))
    expect(phone("[data-member]")).to_have_count(len(NAMES) - 6)
    phone("[name=name]").fill("明")
    phone.press("Continue here")
    phone.shows("明 is not on the club's roster", "main")
    phone.press("小明")
    expect(phone(".guest-warning")).to_be_hidden()
    phone.press("Continue here")

    phone.shows("小明", "#seats")
