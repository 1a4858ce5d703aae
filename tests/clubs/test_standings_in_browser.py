"""Standings with half points and long names, on a narrow phone and on a TV."""

from playwright.sync_api import expect

from tests.browser.club import SMALL_PHONE
from tests.clubs.test_in_browser import follow, found_the_club, open_room

NAMES = ["W" * 20, "欧阳锋的隔壁邻居欧阳锋的隔壁邻居的好朋友", "Wolfeschlegelstein", "Ann", "Bo", "Cy"]
# Each cell whose text lies outside it, and each number that takes more than one line.
MISFITS = """() => [...document.querySelectorAll(".standings tbody :is(td, th), .podium :is(bdi, b)")].filter(cell => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const box = (cell.closest("li") ?? cell).getBoundingClientRect(), lines = [...range.getClientRects()];
    const isCut = getComputedStyle(cell).overflowX === "hidden";
    const juts = !isCut && lines.some(line => line.left < box.left - 1 || line.right > box.right + 1);
    return juts || box.right > innerWidth || (cell.matches("td, b") && lines.length > 1);
}).map(cell => cell.textContent.trim())"""


def half_point_club(club, organiser):
    """Returns the club's path and its room, after one game that gave the good camp 14.5 points each."""
    path, _link = found_the_club(club, organiser)
    organiser.page.goto(f"{club.url}{path}roster/")
    organiser("[name=pasted]").fill("\n".join(NAMES[:3]))
    organiser.press("Read the list")
    organiser.press("Add to the roster")
    organiser.page.goto(club.url + path)
    follow(organiser, "Scoring and dates")
    organiser("[name=good_win]").fill("14.5")
    organiser.press("Save")
    room = open_room(club, organiser, path)
    for number, name in enumerate(reversed(NAMES), 1):
        room.arrive(name, number=number)
    organiser.press("Put the standings on the TV")
    room.deal_wolves_to_seats_one_and_two().next_until("Debate").correct("end", option="good")
    room.judge.post("mvp/", number=6)
    return path, room


def test_half_points_keep_to_one_line_and_long_names_to_their_column(club):
    path, room = half_point_club(club, club.device())
    pages = {
        SMALL_PHONE: (path, f"{room.path}scores/"),
        (360, 640): (path, f"{room.path}scores/"),
        (1280, 720): (f"{path}tv/", f"{room.path}tv/"),
    }
    misfits = {}
    for size, addresses in pages.items():
        device = club.device(size)
        for address in addresses:
            device.page.goto(club.url + address)
            expect(device(".standings")).to_contain_text("14.5")
            misfits[size, address] = device.page.evaluate(MISFITS)
    assert {page: found for page, found in misfits.items() if found} == {}
