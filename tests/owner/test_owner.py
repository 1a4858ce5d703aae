"""Getting back what a device held: by its holder's own link, or from the owner's page."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import models
from games.common import devices
from games.models import Grant, Room, SavedBoard
from games.owner import sign_in
from tests import markup
from tests.markup import link_in, words
from tests.support.rooms import SEVEN, Device, Party, refusal

pytestmark = pytest.mark.django_db

SPENT = "used or has expired"


def player_of(device):
    return models.Device.objects.get(cookie_hash=devices.cookie_hash_of({devices.COOKIE: device.token}))


def save_board(device, name):
    SavedBoard.objects.create(device=player_of(device), name=name, cards=SEVEN)


def own_link(device, **fields):
    device.tap("/me/link/", **fields)
    return link_in(device.open("/me/link/").text)


def games_of(device):
    return len(markup.select(device.open("/me/").text, "a[href^='/m/']"))


@pytest.fixture
def laptop():
    device = Device()
    device.tap("/owner/", token=sign_in.link("http://elsewhere.test"))
    return device


def grant(laptop, kind, search):
    [action] = markup.values(laptop.open(f"/owner/?q={search}").text, "action", f"#{kind} form")
    return link_in(laptop.tap(action))


def test_only_the_secret_link_opens_the_owners_page_even_from_loopback():
    party, device = Party(), Device()
    for token in "", "wrong", "错", party.room.recovery_token:
        refusal(device.send("/owner/", token=token), 403)
    assert party.code not in device.get("/owner/", REMOTE_ADDR="127.0.0.1").text
    refusal(device.send(f"/owner/hand-over/room/{party.room.pk}/"), 403)


def test_the_owners_page_is_the_same_whatever_the_cards_and_signs_out(laptop):
    party = Party(dealt=False)
    before = words(laptop.open("/owner/").text)
    party.deal()
    assert party.code in before
    assert words(laptop.open("/owner/").text) == before
    laptop.tap("/owner/sign-out/")
    assert party.code not in laptop.open("/owner/").text


@pytest.mark.parametrize("dealt", [False, True])
def test_the_owner_hands_over_a_judges_page_once_and_the_table_is_told(laptop, dealt):
    party = Party(dealt=dealt)
    link, tablet = grant(laptop, "room", party.code.lower()), party.visitor()
    assert party.code in tablet.open(link).text
    assert "already has a place" in refusal(party[1].send(link))

    tablet.tap(link)

    tablet.panel("recovery")
    refusal(party.judge.ask_for("recovery"), 403)
    for device in party.judge, party[1]:
        assert "The server's owner handed this room" in device.reads()
    assert SPENT in refusal(party.visitor().send(link))


def test_the_owners_link_expires_and_a_new_one_cancels_it(laptop):
    party = Party()
    first, second = grant(laptop, "room", party.code), grant(laptop, "room", party.code)
    Grant.objects.update(created_at=timezone.now() - timedelta(minutes=11))
    for link in first, second:
        assert SPENT in refusal(party.visitor().send(link))


def test_the_owner_hands_back_a_record_but_no_card(laptop):
    party = Party().end()
    party.judge.tap("again/")
    party.deal()
    lost_link, new = own_link(party[3]), party.visitor()

    new.tap(grant(laptop, "record", party.name(3)))

    assert (games_of(new), games_of(party[3])) == (1, 0)
    assert ("Seer" in new.reads(), "Seer" in party[3].reads()) == (False, True)
    assert SPENT in refusal(Device().send(lost_link))


def test_the_owner_finds_a_judge_who_never_typed_a_name_by_her_board(laptop):
    party, new = Party().end(), Device()
    save_board(party.judge, "周五局")
    Room.objects.update(closed="idle")
    new.tap(grant(laptop, "record", "周五"))
    assert [board.name for board in player_of(new).boards.all()] == ["周五局"]
    assert party.code in new.open("/").text


@pytest.mark.parametrize(("path", "field"), [("/me/link/paste/", "link"), ("/join/", "code")])
def test_an_own_link_from_last_weeks_address_adds_to_tonights_record_and_keeps_working(path, field):
    last_week, tonight = Party().end(), Party().end()
    old, new = last_week[3], tonight[3]
    Room.objects.filter(code=last_week.code).update(closed="idle")
    for device in old, new:
        save_board(device, "Friday")
    link = own_link(old)

    assert new.send(path, **{field: f"我的链接：http://192.168.1.5:8000{link} 别删"})["Location"] == link
    assert games_of(new) == 1
    new.tap(link)

    assert (games_of(new), games_of(old)) == (2, 0)
    assert {board.name for board in player_of(new).boards.all()} == {"Friday", "Friday 2"}
    third = Device()
    third.tap(link)
    assert games_of(third) == 2


def test_an_own_link_brings_a_seat_in_a_game_and_the_table_is_told():
    party = Party()
    new = party.visitor()
    new.tap(own_link(party[3]))
    assert "Seer" in new.reads()
    assert "Your own link was used" in party[3].reads()
    assert "Now on another phone: seat 3" in party[1].reads()


def test_an_own_link_merges_no_two_players_and_gives_a_judge_no_seat():
    party = Party()
    link = own_link(party[3])
    assert "somebody else's" in refusal(party[1].send(link))
    party.judge.tap(link)
    assert "Seer" in party[3].reads()


def test_an_own_link_can_be_cancelled_and_bad_input_is_kept():
    phone = Party()[3]
    first = own_link(phone)
    assert own_link(phone) == first != own_link(phone, replace=1)
    assert SPENT in refusal(Device().send(first))
    assert markup.value(refusal(phone.send("/me/link/paste/", link="abc"), 400), "value", "[name=link]") == "abc"


def test_a_moved_seat_brings_no_link_board_or_other_room():
    party = Party()
    party.judge.open()
    link, new = own_link(party[3]), party.visitor()
    save_board(party[3], "Mine")
    new.tap(link_in(party.judge.tap(party.seat_url(3, "handover"), who="same")))
    assert link not in new.open("/me/link/").text
    assert not player_of(new).boards.exists()
