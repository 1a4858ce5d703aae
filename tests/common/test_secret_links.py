"""At a public URL, no request's address holds a link's token. tests/platforms/ reads real proxies' logs."""

from urllib.parse import urlsplit

import pytest

from games.common import secret_links
from games.owner import sign_in
from tests import markup
from tests.clubs.circle import Circle
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _public(settings):
    settings.PUBLIC_URL = "http://club.test"


def shown(html):
    return urlsplit(markup.words(html, ".link"))


def recovery_link(party):
    return party.judge.panel("recovery")


def seat_link(party):
    return party.judge.tap(party.seat_url(2, "handover"))


def own_link(party):
    party.judge.tap("/me/link/")
    return party.judge.open("/me/link/").text


def owners_link(party):
    (laptop := Device()).tap("/owner/", token=sign_in.link(""))
    return laptop.tap(f"/owner/hand-over/room/{party.room.pk}/")


@pytest.mark.parametrize("offer", [recovery_link, seat_link, own_link, owners_link])
def test_a_link_works_only_with_what_follows_its_hash(offer):
    party, new = Party(), Device()
    link = shown(offer(party))
    assert len(link.fragment) > 20
    assert link.fragment not in link.path

    for cookie in ("", link.fragment[:-1]):
        new.cookies[secret_links.COOKIE] = cookie
        assert markup.has(new.open(link.path).text, "#incomplete")
        assert new.post(link.path).status_code == 400
    assert new.open(link.path.removesuffix("open/")).status_code >= 400

    new.cookies[secret_links.COOKIE] = link.fragment
    assert markup.has(new.open(link.path).text, "main form[method=post]")
    # With no # of its own, the next page would inherit the token in the address bar.
    assert new.post(link.path)["Location"] in (f"/r/{party.code}/#", "/me/#")


def test_the_owner_takes_a_room_on_his_own_device_with_the_token_in_the_form():
    party, laptop = Party(), Device()
    page = owners_link(party)
    laptop.open("/")
    path = urlsplit(markup.value(page, "action", "main form")).path
    taken = laptop.post(path, {"token": markup.value(page, "value", "[name=token]")})
    assert shown(page).fragment not in path
    assert taken["Location"] == f"/r/{party.code}/#"


def test_an_organisers_invitation_is_hidden_too():
    circle = Circle()
    circle.organiser.tap(f"{circle.club.get_absolute_url()}settings/invite/")
    link = shown(circle.organiser.open(f"{circle.club.get_absolute_url()}settings/").text)
    assert link.fragment == circle.club.invitations.get().token not in link.path


@pytest.mark.parametrize("is_old", [False, True])
def test_a_link_pasted_into_the_hall_is_posted_and_stays_hidden(is_old):
    party = Party()
    link = shown(recovery_link(party))
    pasted = f"http://old.test/t/{link.fragment}/" if is_old else f"看这个 {link.geturl()}。"
    assert markup.value(Device().open("/").text, "method", "form.join") == "post"
    assert Device().post("/join/", {"code": pasted})["Location"] == f"{link.path}#{link.fragment}"
