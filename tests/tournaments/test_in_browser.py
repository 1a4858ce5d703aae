"""A cup inside a season, run in real browsers, against standings worked out beforehand.

The season gives 2.5 for a good player's win, 3 for a wolf's and −1 for a wolf's loss. The cup gives 1, 1.5 and −1 for
any loss, and takes half of the heats' points into the final. In every game the first two seats are the wolves.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser.club import SHORT_PHONE, TABLET, TV
from tests.browser.stagehand import Hand
from tests.clubs.test_in_browser import JudgedRoom, follow, found_the_club

SCORING = {"good_win": "1", "wolf_win": "1.5", "good_loss": "-1", "wolf_loss": "－１"}
PAPER_CARDS = ["werewolf", "werewolf", "seer", "guard"]
# Round 1. The good camp wins at the first table, and the wolves on paper at the second.
FIRST = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], ["Gus", "Hal", "Ida", "Jo", "小明", "阿花"]
# Round 2. Zoe has come late, and Flo has the bye. The good camp wins at both tables.
SECOND = ["Cy", "Gus", "Ann", "Zoe", "Ida", "Di"], ["Jo", "Bo", "Hal", "Ed", "小明", "阿花"]
HEATS = [
    ("1", "Hal", "2.5"),
    ("2", "Di", "2"),
    ("2", "Ed", "2"),
    ("4", "Flo", "1"),
    ("4", "Zoe", "1"),
    ("6", "Ann", "0.5"),  # −1 + 1, and a bonus of 0.5.
    ("6", "Gus", "0.5"),  # 1.5 − 1. He is level with Ann on every tie-break, and one place is left.
    *(("8", name, "0") for name in ("Cy", "Ida", "小明", "阿花")),
    *(("12", name, "-2") for name in ("Bo", "Jo")),
]
# The organiser takes Gus through, and the wolves win the final.
FINALISTS = ["Zoe", "Di", "Hal", "Ed", "Flo", "Gus"]
FINAL = [
    ("1", "Di", "2.5"),
    ("2", "Zoe", "2"),
    ("3", "Hal", "0.25"),
    ("4", "Ed", "0"),
    ("5", "Flo", "-0.5"),
    ("6", "Gus", "-0.75"),
]
SEASON = {"Di": "8", "Hal": "5.5", "Zoe": "5.5", "Ed": "5", "Ann": "2", "Gus": "2", "Cy": "1.5", "Jo": "-1", "Bo": "-2"}
SEASON |= dict.fromkeys(("Flo", "Ida", "小明", "阿花"), "2.5")


def standings(device, within="#standings"):
    rows = (row.split("\t") for row in device(f"{within} tbody tr").all_inner_texts())
    return [(cells[0].strip(), cells[1].strip(), cells[-1].strip()) for cells in rows]


def tick(device, name, within="main"):
    device(f"{within} label.choice").filter(has=device.page.get_by_text(name, exact=True)).locator("input").check()


def arrange(organiser, *tables):
    """Moves people by hand until the draft is as given, so that the standings can be known beforehand."""
    for number, table in enumerate(tables, 1):
        for seat, name in enumerate(table):
            there = organiser(f"#table-{number} .choice bdi").nth(seat)
            if (other := there.inner_text()) != name:
                tick(organiser, other), tick(organiser, name)
                organiser.press("Swap the two ticked")
                expect(there).to_have_text(name)


def enter_on_paper(organiser, winner):
    organiser("a[href$='paper/']").last.click()
    for seat, card in enumerate(PAPER_CARDS, 1):
        organiser(f"[name=card_{seat}][value={card}]").check()
    organiser(f"[name=winner][value={winner}]").check()
    organiser.press("Save the result")
    organiser.shows("On paper", "main")
    follow(organiser, "Back to the event")


def play(club, judge, winner):
    expect(judge("[hx-post='deal/']")).to_be_enabled()
    room = JudgedRoom(club, judge).deal_wolves_to_seats_one_and_two().next_until("Debate")
    room.correct("end", option=winner)
    expect(judge("#verdict")).to_be_visible()


def set_up(club, organiser):
    """Returns the club's path and the address in the event's QR code."""
    path, _link = found_the_club(club, organiser)
    organiser.page.goto(club.url + path)
    follow(organiser, "New event")
    organiser("[name=title]").fill("Spring Cup")
    organiser("[name=board]").select_option("beginners")
    organiser("[name=rounds]").fill("2")
    organiser("[name=finalists]").fill("6")
    organiser.press("Create")
    follow(organiser, "Scoring and settings")
    for item, points in SCORING.items():
        organiser(f"[name={item}]").fill(points)
    organiser.press("Save")
    follow(organiser, "Stages and rounds")
    organiser("[name=carried_percent]").fill("50")
    with organiser.page.expect_navigation():
        organiser.press("Save")
    follow(organiser, "Spring Cup")
    return path, organiser(".qr").get_attribute("data-url")


@pytest.mark.own_server
def test_a_cup_inside_a_season(club):
    organiser, judge, wall = club.device(TABLET), club.device(TABLET), club.device(TV)
    flo, zoe = club.device(SHORT_PHONE), club.device(SHORT_PHONE, "zh")
    path, scanned = set_up(club, organiser)
    wall.page.goto(f"{scanned}wall/")

    flo.page.goto(scanned)
    flo.press("Flo")
    judge.page.goto(scanned)
    judge("[name=name]").fill("Pia")
    tick(judge, "Judging")
    judge.press("Check in")
    organiser.shows("Playing: 1. Judging: 1.", "#counts")
    event = urlsplit(scanned).path
    for name in {*FIRST[0], *FIRST[1]} - {"Flo", "阿花"}:
        Hand(club.server.url, event).post("check-in/", name=name)
    follow(organiser, "Tick names")
    tick(organiser, "阿花", "#absent")
    organiser.press("Check in to play")

    organiser.shows("2 tables of 6", "#layouts")
    organiser.press("Draw the tables")
    arrange(organiser, *FIRST)
    organiser.press("Send everybody to their tables")
    flo.shows("Flo, you are in seat 6")
    flo.shows("Table 1")
    wall.shows("Judge Pia", ".wall")
    follow(judge, "Judge Table 1")
    play(club, judge, "good")
    enter_on_paper(organiser, "wolves")

    # What she has ticked survives the refresh that brings the latecomer.
    organiser("[name=by_standings]").check()
    zoe.page.goto(scanned)
    zoe("[name=name]").fill("Zoe")
    zoe.press("签到")
    organiser.shows("Not on the roster yet", "#waiting")
    expect(organiser("[name=by_standings]")).to_be_checked()
    organiser.press("Let those ticked in")
    zoe.shows("签到成功", "#me")
    organiser.shows("Byes, taken in turn 2 tables of 6 (Beginners' game) · 1 sits out", "#layouts")
    organiser.press("Draw the tables")
    arrange(organiser, *SECOND)
    organiser.press("Send everybody to their tables")
    flo.shows("You sit this round out", "#me")
    zoe.shows("1号桌")
    wall.shows("Sitting out Flo", "#bench")

    club.server.restart()
    play(club, judge, "good")
    follow(judge, "Amend")
    judge("#foul summary").click()
    judge("[name=number]").select_option("3")
    tick(judge, "Outstanding play")
    judge.press("+0.5")
    judge.shows("0.5 added", "#amendments")
    judge.page.get_by_role("link", name="Back to room").click()
    enter_on_paper(organiser, "good")

    organiser.shows("Places left for them: 1", "#tie")
    assert standings(organiser) == HEATS
    tick(organiser, "Gus", "#next")
    organiser.press("Take those ticked through")
    wall.shows("Ann, Gus. Settled by the organiser's choice. Through: Gus.", ".wall")
    organiser.press("Draw the tables")
    arrange(organiser, FINALISTS)
    organiser.press("Send everybody to their tables")
    flo.shows("Flo, you are in seat 5")
    play(club, judge, "wolves")
    organiser.press("Finish the event")

    for device in organiser, wall, flo, zoe:
        expect(device(".podium .rank-1")).to_contain_text("Di")
        assert standings(device) == FINAL
    follow(organiser, "Save a picture")
    expect(organiser("#pictures img")).to_be_visible()
    organiser.page.goto(club.url + path)
    assert {name: points for _rank, name, points in standings(organiser, ".season-standings")} == SEASON


TABLES_IN_VIEW = """() => {
    const frame = document.getElementById("wall-tables").getBoundingClientRect();
    const isWhole = ({ top, bottom }) => top >= frame.top - 1 && bottom <= frame.bottom + 1;
    const cards = [...document.querySelectorAll(".table-card")].filter((card) => isWhole(card.getBoundingClientRect()));
    return cards.map((card) => card.querySelector("h3").innerText);
}"""


def test_a_wall_of_twenty_five_tables_shows_each_in_turn(club):
    organiser = Hand(club.server.url, "/")
    organiser.path = organiser.post("clubs/", title="League", name="Olga").headers["Location"].removesuffix("roster/")
    organiser.post("roster/add/", lines="\n".join(f"Player {number}" for number in range(300)))
    organiser.path = organiser.post("events/new/save/", title="Open", board="standard", rounds=30).headers["Location"]

    def read(page=""):
        return organiser.client.get(organiser.path + page).text

    organiser.post("people/tick/", part="plays", member=markup.values(read("people/"), "value", "[name=member]"))
    for step in "draw/", "send/":
        organiser.post(step, **markup.fields(read(), "#next input"))
    wall, seen = club.device((1280, 720)), set()
    wall.page.clock.install()
    wall.page.goto(club.url + markup.value(read(), "href", "[href$='wall/']"))

    for _page in range(10):
        seen.update(wall.page.evaluate(TABLES_IN_VIEW))
        with wall.page.expect_response("**/wall/"):
            wall.page.clock.fast_forward(10_000)

    assert seen == {f"Table {number}" for number in range(1, 26)}
