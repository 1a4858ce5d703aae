"""A request to the table, and the deal's Ready, on a short phone."""

from playwright.sync_api import expect

from games.engine.presets import PRESETS
from tests import markup
from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Staged, key_of


def hosted(club, board="beginners", **settings):
    """Dealt, with the host in seat 1."""
    room = Staged(club, PRESETS[board].cards, seated=0, mode="host", timer_night_minimum=600, **settings)
    room.phones[1] = room.judge
    room.judge.post("sit/", name="P1", number=1)
    room.seat(room.size)
    room.judge.post("deal/")
    return room


def get_ready(room, but=None):
    for number, phone in room.phones.items():
        if number != but:
            phone.post("act/", key=key_of("seen", phone.regions["task"]))


def test_ready_is_offered_only_once_the_card_has_been_held(club):
    room = hosted(club)
    get_ready(room, but=2)
    phone = room.show(club.device(SHORT_PHONE), 2)
    expect(phone(".look button")).to_be_hidden()
    phone.look_at_card()
    assert "Waiting for P2" in markup.words(room.judge.regions["moment"])
    phone.press("I am ready")
    phone.shows("Night 1", "#top")


def test_a_borrowed_phone_is_let_in_by_a_bar_that_covers_no_seat_and_no_question(club):
    room = hosted(club, "standard")
    get_ready(room)
    witness, spare = room.show(club.device(SHORT_PHONE), 2), room.show(club.device(SHORT_PHONE), None)
    expect(witness(".picker.active")).to_be_visible()
    spare.open_panel("names")(".names button").first.click()
    spare.shows("Ask two players", "#strip")
    witness.shows("Is P1 on a new phone?", "#strip")
    assert not witness.has_overlap(".strip-bar", "#seats .home, .framed, [data-confirm], .bar [data-panel=menu]")

    witness("#strip .primary").dblclick()
    spare.shows("one more player", "#strip")
    expect(witness(".strip-bar, #panel .sheet")).to_have_count(0)
    room.phones[3].post("claims/agree/", claim=markup.value(room.phones[3].regions["strip"], "value", ".primary"))

    expect(spare("[data-hold=card]")).to_be_visible()
    spare.open_panel("tools")


def test_with_eyes_closed_a_request_lights_no_phone_until_it_is_touched(club):
    room = hosted(club, rule_night="in_turn", timer_pack=600)
    room.judge.post("voice/", do="off")
    room.show(club.device(SHORT_PHONE), 1)  # With no voice, the night runs only while the host's phone is heard.
    get_ready(room)
    phone = room.show(club.device(SHORT_PHONE), 2)
    expect(phone("[data-veil]")).to_be_visible()
    asleep = phone.page.screenshot()
    room.phones[3].post("host/")
    phone.shows("P3 asks to be the host", "#strip")
    assert phone.page.screenshot() == asleep
    phone("[data-veil]").click()
    phone.press("Agree")
    expect(phone(".strip-bar")).to_have_count(0)
