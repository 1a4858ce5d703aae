"""The judge's screen keeps every control in view, on a phone as on a tablet."""

import pytest
from playwright.sync_api import expect

from tests.bench import screens, walk
from tests.browser.club import TABLET, UPRIGHT_TABLET
from tests.browser.stagehand import Staged
from tests.depth import SOAK

SHORT_PHONE = (360, 540)
SIZES = SHORT_PHONE, (360, 640), (390, 760), TABLET, UPRIGHT_TABLET
TABLES = [(seats, language) for seats in walk.BOARDS for language in ("zh", "en")] if SOAK else [(18, "en")]


@pytest.mark.parametrize(("seats", "language"), TABLES)
def test_no_step_scrolls_or_hides_a_control_or_a_name(club, seats, language):
    faults = {}
    for stop in walk.stops(club, [seats], [language], ["judge"]):
        for size in SIZES if stop.device(".tablet").count() else ():
            screens.resize(stop.device, size)
            assert stop.device("#seats .name:visible").count() == seats
            faults[stop.name, size] = screens.faults(stop.device)
    assert len(faults) > 100
    assert {where: found for where, found in faults.items() if found} == {}


def test_a_tied_players_hand_is_refused_in_view_with_the_reason(club):
    room = Staged(club, "eighteen", rule_sheriff="False").deal().next_until("Exile vote")
    judge = room.show(club.device(SHORT_PHONE), "judge")
    judge.answer(3, option="1")
    judge.pick(3)
    expect(judge(".objection")).to_have_text("Seat 3 has already answered. Undo takes that back.")
    assert screens.faults(judge) == []
    judge.answer(4, option="2")
    room.next_until("Exile revote")
    judge.shows("Exile revote", "#top")
    judge.pick(2)
    expect(judge(".objection")).to_be_visible()
    expect(judge(".objection")).to_have_text("Seat 2 is in the tie, and has no vote.")


def test_a_new_step_is_read_from_its_first_line(club):
    room = Staged(club, walk.BOARDS[18], rule_night="in_turn", **walk.SLOW_CLOCKS).deal().next_until("Werewolves")
    judge = room.show(club.device((360, 450)), "judge")
    assert judge(".reading").evaluate("box => (box.scrollTop = 999) && box.scrollTop") > 0
    judge.next()
    assert judge(".reading").evaluate("box => [box.scrollHeight > box.clientHeight, box.scrollTop]") == [True, 0]


def test_her_page_asks_for_no_roles_picture(club):
    judge, asked = club.device(TABLET), []
    judge.page.on("request", lambda request: asked.append(request.url))
    Staged(club, "standard").deal().show(judge, "judge").next()
    assert asked
    assert [url for url in asked if "/roles/" in url] == []
    assert judge("#seats .face use").evaluate_all("uses => uses.map((use) => use.getBBox().width > 0)") == [True] * 12
