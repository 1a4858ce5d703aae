"""What is there to be looked at: the TV and the view from above."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.club import SMALL_PHONE, TABLET
from tests.browser.menu import open_menu
from tests.browser.stagehand import Hand, Staged

SMALL_TV = (1280, 720)
# The text of each of these that is not wholly on the screen, or is cut off by a box around it.
CLIPPED = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    const frame = element.closest(".tv-stage, .tv-side").getBoundingClientRect();
    const juts = box.top < frame.top - 1 || box.bottom > frame.bottom + 1 || box.right > frame.right + 1;
    return box.height > 0 && juts;
}).map(element => element.textContent)"""
SMALLEST_TEXT = """selector => Math.min(
    ...[...document.querySelectorAll(selector)].map(element => parseFloat(getComputedStyle(element).fontSize))
)"""
# For each ballot's line, the seats nearest to its start and to the tip of the arrow in which it ends.
LINES = """() => {
    const frame = lines.getBoundingClientRect();
    const seatAt = ({x, y}) => [...document.querySelectorAll("[data-seat]")].map(tile => {
        const box = tile.getBoundingClientRect(), left = x + frame.x, top = y + frame.y;
        const gaps = [Math.max(box.left - left, left - box.right, 0), Math.max(box.top - top, top - box.bottom, 0)];
        return [Math.hypot(...gaps), Number(tile.dataset.seat)];
    }).sort((one, other) => one[0] - other[0])[0][1];
    return [...lines.querySelectorAll("path")].map(path => {
        const arrow = path.parentNode.querySelector("polygon");
        const tip = arrow.points[0].matrixTransform(arrow.getCTM()), end = path.getPointAtLength(path.getTotalLength());
        return [seatAt(path.getPointAtLength(0)), Math.hypot(tip.x - end.x, tip.y - end.y) < 25 && seatAt(tip)];
    });
}"""


def serious_faults(device):
    violations = Axe().run(device.page).response["violations"]
    return [(one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")]


def brightness(device):
    return ImageStat.Stat(Image.open(io.BytesIO(device.page.screenshot())).convert("L")).mean[0]


def test_a_game_of_eighteen_on_the_tv(club):
    room = Staged(club, "eighteen", tour.LONG_NAMES, rule_sheriff="False", timer_night_minimum=600).deal()
    tv = room.show(club.device(SMALL_TV, reduced_motion="reduce"), None, f"{room.path}tv/")
    room.next()
    tv.shows("Night 1", "#top")
    by_night = brightness(tv)
    room.next_until("Exile vote")
    tv.shows("Exile vote", "#top")
    assert brightness(tv) > 1.5 * by_night

    ballots = {1: 13, 2: 13} | {voter: voter + 1 for voter in range(3, 17) if voter != 12}
    for voter, target in ballots.items():
        room.hands([voter], target)
    room.next()
    expect(tv(".tv-tally li")).to_have_count(15)
    assert dict(tv.page.evaluate(LINES)) == ballots
    assert tv.page.evaluate(CLIPPED, ".tv-side :is(li, p, h2)") == []
    assert serious_faults(tv) == []

    room.next_until("Last words")
    expect(tv(".vote h2")).to_have_text("Earlier: Exile vote")
    expect(tv("#headline h2")).to_contain_text(tour.LONG_NAMES[12])
    expect(tv("#lines path")).to_have_count(0)
    assert tv(".tv-clock").bounding_box()["height"] > SMALL_TV[1] / 12
    assert tv.page.evaluate(CLIPPED, ".tv-side :is(li, p, h2, .tv-clock)") == []

    room.correct("end", option="wolves")
    expect(tv("#revealed .shown-card")).to_have_count(18)
    assert tv.page.evaluate(CLIPPED, ".tv-side :is(li, p, h1, .qr)") == []
    assert tv("#revealed .won .name").first.bounding_box()["height"] > SMALL_TV[1] / 40
    tv.press("中文")
    tv.shows("狼人阵营获胜")
    assert tv.page.url.endswith("/tv/")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("rows", [6, 12, 18])
def test_a_long_tally_can_be_read_from_a_sofa(club, language, rows):
    room = Staged(club, "eighteen", tour.LONG_NAMES, rule_sheriff="False").deal().next_until("Exile vote")
    tv = room.show(club.device(SMALL_TV, language, reduced_motion="reduce"), None, f"{room.path}tv/")
    for target in range(1, rows + 1):
        room.hands(range(target, 19, rows), target)
    expect(tv(".tv-tally li")).to_have_count(rows)
    assert tv.page.evaluate(SMALLEST_TEXT, ".tv-tally :is(b, bdi, .voters, strong)") >= 24
    assert tv.page.evaluate(CLIPPED, ".tv-side :is(li, p, h2)") == []


def test_the_judge_gives_the_view_from_above_and_takes_it_back(club):
    room = Staged(club, tour.BOARDS[6]).deal().next_until("Night 1")
    judge = room.show(club.device(TABLET), "judge")
    stream = room.show(club.device(SMALL_TV, reduced_motion="reduce"), None, f"{room.path}stream/")
    open_menu(judge, "sharing")
    judge.press("View from above")
    room.phones["Ann"] = Hand(club.server.url, room.path)
    room.phones["Ann"].post("sit/", name="Ann")
    phone = room.show(club.device(SMALL_PHONE), "Ann")
    judge("#panel .choice").click()
    assert serious_faults(judge) == []
    judge.press("Show them every card")

    expect(phone("#seats .role").first).to_be_hidden()
    phone("summary").click()
    room.phones[3].answer(1)
    expect(phone("#acts")).to_contain_text("Seat 3 learns about seat 1: a wolf.")
    assert phone.cards() == judge.cards()
    assert serious_faults(phone) == []

    judge.open_panel("above")
    judge("#panel summary").click()
    judge("input[name=stream]").fill(stream(".screen-code b").inner_text().lower())
    judge.press("Show it every card")
    assert stream.cards() == judge.cards()
    assert serious_faults(stream) == []

    for screen in stream, phone:
        judge.open_panel("above")
        judge.press("Take it back")
        expect(screen("#seats .role")).to_have_count(0)
        expect(judge("#panel .sheet")).to_have_count(0)
