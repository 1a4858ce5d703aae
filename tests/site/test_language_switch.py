"""The language switch keeps the reader on the page that he is looking at."""

import pytest

from tests import markup
from tests.clubs.circle import Circle
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db

HERE = "http://testserver"


def after_switching(device, response):
    back = markup.value(response.text, "value", "[data-language] [name=next]")
    return device.post("/language/", {"language": "zh-hans", "next": back})["Location"].removeprefix(HERE)


@pytest.mark.slow
def test_every_page_with_an_address_is_opened_again():
    table = Circle([f"P{number}" for number in range(1, 8)]).table([f"P{number}" for number in range(1, 8)])
    table.deal().end()
    room, game, club = table.judge.room_url, table.match.get_absolute_url(), table.room.club.get_absolute_url()
    pages = ["/", "/?void=1", "/rules/", "/rules/roles/seer/", "/me/", "/new/", "/clubs/", "/nothing/"]
    pages += [game, f"{game}picture/", *(room + page for page in ("scores/", "scores/picture/", "tv/", "setup/"))]
    pages += [club + page for page in ("", "picture/", "games/?page=1", "roster/", "record/", "settings/")]
    assert [after_switching(table.judge, table.judge.open(page)) for page in pages] == pages


@pytest.mark.parametrize(("form", "action"), [("/", "/join/"), ("/me/link/", "/me/link/paste/")])
def test_the_answer_to_a_form_leads_to_the_form_even_after_a_second_refusal(form, action):
    device = Device()
    answer = device.post(action, headers={"host": "testserver", "referer": HERE + form})
    assert (answer.status_code, after_switching(device, answer)) == (400, form)
    again = device.post(action, headers={"host": "testserver", "referer": HERE + action})
    assert markup.has(device.get(after_switching(device, again), follow=True).text, f"form[action='{action}']")


def test_a_panel_leads_to_the_page_that_it_is_open_on():
    phone = Party()[2]
    menu = phone.open(
        "panel/settings/", host="testserver", **{"hx-request": "true", "hx-current-url": HERE + phone.room_url}
    )
    assert after_switching(phone, menu) == phone.room_url
