"""Every page leads back to the reader's own table, and brings him there when cards are dealt."""

import pytest

from tests import markup
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db

PAGES = ("/", "/rules/", "/rules/roles/seer/", "/me/", "/new/", "/nothing/", "scores/")


def known_deals(device, page):
    return markup.values(device.open(page).text, "data-known", "script[data-follow]")


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.slow
def test_every_page_links_to_the_table_of_a_player_or_a_judge(page):
    party = Party()
    for device in (party[2], party.judge):
        assert markup.has(device.open(page).text, f"a[href='{party.judge.room_url}']")
    assert not markup.has(Device().open("/rules/").text, "a[href^='/r/']")


def way_back(device, page, **headers):
    return markup.value(device.open(page, **headers).text, "href", ".own-table, .doors a")


def test_the_way_back_leads_to_the_room_that_he_left_however_busy_another_is():
    quiet, busy = Party(dealt=False), Party(dealt=False)
    phone, left, other = quiet[2], quiet.judge.room_url, busy.judge.room_url
    phone.tap(f"{other}sit/", name="Visitor")
    phone.open(other)
    phone.open(left)
    busy.deal()
    phone.open(f"{other}screen/")  # The other room's page is still open in a tab.
    phone.open(f"{Party().judge.room_url}tv/")  # He has no place there.
    assert [way_back(phone, page) for page in ("/rules/", "/me/", "/")] == [left] * 3

    assert way_back(phone, "/rules/", referer=f"http://testserver{other}") == other
    assert way_back(phone, "/me/") == other
    assert way_back(phone, f"{left}scores/") == left
    phone.tap("leave/")
    assert way_back(phone, "/me/") == other


def test_the_hall_leads_to_a_practice_game_only_if_there_is_no_real_table():
    party = Party(dealt=False)
    for device in (party[2], alone := Device()):
        practice = device.post("/practice/", {"as": "player"})["Location"]

    assert markup.value(party[2].open("/").text, "href", ".doors a") == party.judge.room_url
    assert markup.value(alone.open("/").text, "href", ".doors a") == practice


def test_every_page_of_somebody_in_a_room_watches_for_a_deal_that_seats_him():
    party = Party().end()
    latecomer, pages = party.spectator(), (*PAGES, "tv/", party.match.get_absolute_url())
    assert [known_deals(device, page) for device in (party[3], latecomer) for page in pages] == [[""]] * 2 * len(pages)
    assert known_deals(party.judge, "/rules/") == known_deals(party.visitor(), "/rules/") == []
    assert party[3].open("live/").json() == {"live": False}

    party.judge.tap("again/")
    party.judge.tap(party.seat_url(3, "remove"))
    latecomer.tap("sit/", number=3)
    party.deal()

    assert latecomer.open("/me/deals/").json() == {str(party.match.pk): party.judge.room_url}
    assert party[3].open("/me/deals/").json() == {}
    assert party[3].open("live/").json() == {"live": True}
    assert known_deals(latecomer, "/rules/") == [str(party.match.pk)]  # He may read on in mid-game.
