"""Only a navigation gives a device its identity. A request that has lost its cookies replaces nothing."""

import hashlib

import pytest
from django.test import Client

from games.common import devices
from games.models import Device, Room
from tests import markup
from tests.markup import link_in
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db

NAVIGATION = {"accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
BACKGROUND = {
    "fetch on http": {"accept": "*/*"},
    "fetch on https": {"accept": "*/*", "sec-fetch-dest": "empty", "sec-fetch-mode": "cors"},
    "htmx": {"accept": "*/*", "hx-request": "true"},
}


@pytest.mark.parametrize("headers", BACKGROUND.values(), ids=BACKGROUND)
def test_a_background_request_with_no_cookie_is_given_none(headers):
    url = Party().judge.room_url
    for path in "panel/menu/", "panel/recovery/", "panel/moved/?id=1", "roster/", "screen/", "notes/":
        assert list(Client().get(url + path, headers=headers).cookies) == [], path


@pytest.mark.parametrize("headers", [{"hx-request": "true"}, NAVIGATION | {"sec-fetch-dest": "iframe"}])
def test_a_page_that_is_not_navigated_to_gives_no_cookie(headers):
    assert list(Client().get("/", headers=headers).cookies) == []


@pytest.mark.parametrize("headers", [NAVIGATION, NAVIGATION | {"sec-fetch-dest": "document"}, {"accept": "*/*"}, {}])
def test_a_browser_or_a_program_that_opens_a_page_can_sit_down(headers):
    party, phone = Party(seated=False), Client(enforce_csrf_checks=True)
    phone.get(party.judge.room_url, headers=headers)
    tap = {"hx-request": "true", "x-csrftoken": phone.cookies["csrftoken"].value}
    assert phone.post(f"{party.judge.room_url}sit/", {"name": "Ann", "number": 1}, headers=tap).status_code == 204
    assert party.scene.seated[1].device.cookie_hash == devices.cookie_hash_of(
        {devices.COOKIE: phone.cookies[devices.COOKIE].value}
    )


def test_a_form_that_arrives_with_no_cookies_replaces_neither():
    refused = Client(enforce_csrf_checks=True).post("/practice/", {"as": "judge"}, headers=NAVIGATION)
    assert (refused.status_code, list(refused.cookies)) == (403, [])


def test_the_forms_on_an_error_page_work_for_a_newcomer():
    party, phone = Party(), Client(enforce_csrf_checks=True)
    page = phone.get("/join/?code=00000", headers=NAVIGATION).text
    form = {"code": party.code, "csrfmiddlewaretoken": markup.values(page, "value", "[name=csrfmiddlewaretoken]")[0]}
    assert phone.post("/join/", form, headers=NAVIGATION)["Location"] == party.judge.room_url


def test_a_tap_with_no_identity_takes_nothing():
    party = Party(seated=False)
    party.judge.open()
    for path in f"{party.judge.room_url}sit/", link_in(party.judge.panel("recovery")), "/me/link/":
        tap = Client().post(path, {"name": "Ann", "number": 1}, headers={"hx-request": "true", "accept-language": "en"})
        assert "cookies are off" in refusal(tap, 403)
    assert Device.objects.count() == 1


def test_a_socket_with_no_cookie_is_nobody(wires):
    party = Party()
    Room.objects.update(judge=Device.objects.create(cookie_hash=hashlib.sha256(b"").hexdigest(), language="en"))
    nobody = party.visitor()
    nobody.token = ""
    assert "Seer" not in wires.connect(nobody).reads()


def test_a_page_that_has_a_cookie_is_never_sent_a_strangers_screen(wires):
    party = Party()
    url = f"{party.judge.room_url}screen/?has_cookie=1"
    assert party.judge.get(url).status_code == 200
    assert wires.connect(party.judge, "has_cookie=1").is_open

    party.judge.token = ""
    assert not wires.connect(party.judge, "has_cookie=1").is_open
    assert Client().get(url, headers={"hx-request": "true"}).status_code == 403
