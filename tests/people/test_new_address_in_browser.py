"""People keep their seats and records when the server's address changes, or their phones do."""

import pytest
from playwright.sync_api import expect

from tests.browser import new_address
from tests.browser.club import OTHER_HOST, PHONE, TABLET
from tests.browser.new_address import Taps
from tests.browser.stagehand import Staged


@pytest.mark.own_server
@pytest.mark.parametrize(
    "has_judge", [True, pytest.param(False, marks=pytest.mark.soak)], ids=["with a judge and a restart", "with a host"]
)
def test_a_game_of_twelve_goes_on_at_a_new_address_after_three_taps_from_her_and_one_from_each_player(club, has_judge):
    staged = Staged(club, "standard", seated=11, mode="judge" if has_judge else "host")
    if has_judge:
        staged.seat(12)
    else:
        staged.judge.post("sit/", name="Host", number=12)
    staged.judge.post("deal/")
    judge = staged.show(club.device(TABLET if has_judge else PHONE), "judge")
    phones = {number: staged.show(club.device(), number) for number in (1, 7)}
    cards = {number: phone.look_at_card() for number, phone in phones.items()}
    laptop = club.device(TABLET)
    taps = Taps(laptop, judge, *phones.values())

    new_address.leave_network(club, [judge, *phones.values()], restart=has_judge)
    secret = new_address.open_owners_page(club, laptop).rpartition("#")[2]
    assert secret not in laptop.page.url
    new_address.hand_over(laptop, "room", staged.path.split("/")[2], judge)
    url = new_address.code_to_scan(judge)
    assert url.startswith(f"http://{OTHER_HOST}:")
    for number, hand in staged.phones.items():
        if number in phones:
            new_address.ask_for_seat(phones[number], url, f"P{number}")
        else:
            new_address.ask_without_browser(hand, f"P{number}")
    new_address.let_all_in(judge, len(staged.phones))

    assert [taps.of(laptop, judge), *map(taps.of, phones.values())] == [3, 1, 1]
    for number, phone in phones.items():
        phone.shows("Let in on a new phone or address", "#strip")
        assert phone.look_at_card() == cards[number]
    expect(judge("#seats [data-seat='12']")).to_be_visible()
    assert secret not in club.server.log


def test_a_substitute_takes_a_seat_and_the_judge_and_the_old_phone_see_it(club):
    staged = Staged(club, "beginners").deal()
    judge, old, new = staged.show(club.device(TABLET), "judge"), staged.show(club.device(), 3), club.device()

    new_address.seat_substitute(judge, 3, new, "Sam")

    judge.shows("Sam is now on the new phone", "#panel")
    old.shows("A substitute has taken seat 3", "#strip")
    new.shows("Sam", "#seats")


def test_the_judges_list_follows_her_answers_and_a_phone_that_falls_silent(club):
    staged = Staged(club, "beginners").deal()
    judge, old = staged.show(club.device(TABLET), "judge"), staged.show(club.device(), 3)
    for number in 2, 3:
        new_address.ask_without_browser(staged.phones[number], f"P{number}")
    old.shows("Another phone is asking for your seat", "#strip")
    tiles = [tile.bounding_box() for tile in judge("#seats [data-seat]").all()]
    assert min(tile["x"] for tile in tiles) >= 0

    judge("#strip button").click()
    judge.shows("still connected", "#panel .claim")
    judge("#panel .chip button").click()
    expect(judge("#panel .chip")).to_have_count(0)
    old.page.goto("about:blank")

    new_address.let_all_in(judge, 1)
    assert "card" in staged.phones[3].regions
