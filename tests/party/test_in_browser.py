import pytest
from playwright.sync_api import expect

from tests.bench import screens
from tests.browser.club import SHORT_PHONE, SMALL_PHONE
from tests.browser.stagehand import Hand
from tests.browser.tour import LONG_NAMES

pytestmark = pytest.mark.slow


def open_party(club, size, language):
    host = club.device(size, language, reduced_motion="reduce")
    host.page.goto(club.url)
    assert screens.faults(host) == []
    host("button.door").click()
    host("input[name=name]").fill("Ann")
    return host, host("#screen").get_attribute("data-room")


@pytest.mark.parametrize(("size", "language"), [(SHORT_PHONE, "zh"), (SMALL_PHONE, "en")])
def test_the_hall_and_the_lobby_fit_a_phone_at_every_size(club, size, language):
    host, path = open_party(club, size, language)
    host("form .main").click()
    for number, name in enumerate(LONG_NAMES[1:], 2):
        Hand(club.server.url, path).post("sit/", name=name)
        expect(host(f"[data-seat='{number}']")).to_be_visible()

        assert screens.faults(host) == [], number
        assert not host.has_overlap("#invitation svg", "#places .house, #places .name:visible"), number


def test_a_double_tap_on_sit_down_does_not_deal(club):
    host, path = open_party(club, SHORT_PHONE, "en")
    for name in LONG_NAMES[:6]:
        Hand(club.server.url, path).post("sit/", name=name)
    on_arrival = """() => new Promise((resolve) => {
      new MutationObserver(() => {
        const deal = document.querySelector("[hx-post='deal/']");
        if (deal) setTimeout(() => resolve(deal.disabled));
      }).observe(document.body, { childList: true, subtree: true });
      document.querySelector("form .main").click();
    })"""

    assert host.page.evaluate(on_arrival) is True
    expect(host("[hx-post='deal/']")).to_be_enabled()
