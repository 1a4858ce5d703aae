"""Notes on a real phone: two taps a mark, and nothing lost to a reload, a push, a vote or the Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser import tour
from tests.browser.stagehand import Staged
from tests.practice.test_in_browser import open_debrief, others_alive, play_alone, start

# Each name, number or tag that a row of marks lies on, and each number that a noted seat's tag lies on.
COVERED = """() => {
    const meet = (...pair) => {
        const [a, b] = pair.map(one => one.getBoundingClientRect());
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    };
    const all = selector => [...seats.querySelectorAll(selector)];
    return [
        ...all(".name, .house b, .tag").filter(part => all(".jotted").some(marks => meet(part, marks))),
        ...all(".noted .house b").filter(number => all(".tag").some(tag => meet(number, tag))),
    ].map(part => part.textContent);
}"""


def open_seat(phone, seat):
    phone(f"#seats [data-seat='{seat}']").click()
    expect(phone(".jotter")).to_have_attribute("data-about", str(seat))


def marks_on(phone, seat):
    return phone(f"#seats [data-seat='{seat}'] .jotted")


def keeps_a_note_across_a_reload(phone, seat):
    """Guesses that a seat with no guess yet is a wolf. It must be day, with no seat to pick on this phone."""
    open_seat(phone, seat)
    phone(".jotter [name=guess][value=wolf]").click()
    expect(marks_on(phone, seat).locator(".guess")).to_be_visible()
    shown = marks_on(phone, seat).text_content()
    phone.page.reload()
    expect(marks_on(phone, seat)).to_have_text(shown)


def test_notes_survive_a_reload_a_push_a_vote_and_a_lost_connection(club):
    room = Staged(club, "nine").deal().next_until("Debate")
    # His own turn to speak would rightly come to the front, so the test takes the player who speaks first.
    first_speaker = int(markup.value(room.judge.regions["seats"], "data-seat", ".speaking"))
    phone = room.show(club.device(), first_speaker)
    keeps_a_note_across_a_reload(phone, 2)

    open_seat(phone, 3)
    line = phone(".jotter [name=line]")
    line.press_sequentially("too ")
    with phone.awaiting_change("#moment"):
        room.next()
    expect(line).to_be_focused()
    phone.page.keyboard.type("quiet")
    expect(line).to_have_value("too quiet")
    expect(marks_on(phone, 2)).to_have_text("Wolf?")

    room.next_until("Exile vote")
    expect(phone("#panel")).to_be_empty()
    phone.answer(2)
    room.next()  # Until the vote closes, a tap on a house changes the ballot.
    phone.page.reload()
    open_seat(phone, 3)
    expect(line).to_have_value("too quiet")

    phone.page.context.set_offline(True)
    phone(".jotter summary").click()
    phone(".jotter [name=wolf_check][value='5']").click()
    phone.shows("Sending", "#toast")
    phone.page.context.set_offline(False)
    expect(marks_on(phone, 3)).to_contain_text("5✗")

    phone.press("Hide my notes")
    expect(phone(".jotted")).to_have_count(0)
    phone.page.reload()
    expect(phone("[data-notes]")).to_be_visible()
    expect(phone(".jotted")).to_have_count(0)
    phone.press("Hide my notes")
    expect(phone(".jotted")).to_have_count(2)

    room.judge.post("notes/switch/", do="off")
    expect(phone(".jotted")).to_have_count(0)
    room.judge.post("notes/switch/", do="on")
    expect(phone(".jotted")).to_have_count(2)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_sheet_opens_short_and_marks_cover_nothing_in_the_tightest_ring(club, language):
    room = Staged(club, "eighteen", tour.LONG_NAMES, rule_sheriff="False").deal().next_until("Exile vote")
    phone = room.show(club.device((360, 540), language), 18)
    room.hands(range(1, 10), 1)
    room.hands(range(10, 19), 2)  # A tie, after which every seat has a tag.
    expect(phone("#seats .tag")).to_have_count(18)
    open_seat(phone, 12)
    assert phone("#panel :is(button, input, summary):visible").count() == 6

    game = phone(".jotter").get_attribute("data-game")
    for seat in range(1, 18):
        for kind, value in ("guess", "wolf"), ("claim", "seer"), ("wolf_check", "18"):
            room.phones[18].post("notes/", game=game, number=seat, kind=kind, value=value)
    phone.page.reload()
    expect(phone("#seats .guess:visible")).to_have_count(17)
    expect(phone("#seats .name:visible")).to_have_count(18)
    assert phone.page.evaluate(COVERED) == []


def test_a_guess_made_in_a_practice_game_is_in_its_debrief(club):
    phone = club.device()
    start(phone, club, "Seer")
    phone.look_at_card()
    play_alone(phone)
    keeps_a_note_across_a_reload(phone, others_alive(phone)[0])

    play_alone(phone, lambda others: {"suspects": others[0]})
    open_debrief(phone)
    expect(phone("#guesses")).to_be_visible()
