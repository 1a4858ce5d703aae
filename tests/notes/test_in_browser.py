"""Notes on a real phone: two taps a mark, and nothing lost to a reload, a push, a vote or the Wi-Fi."""

from playwright.sync_api import expect

from tests import markup
from tests.browser.stagehand import Staged
from tests.practice.test_in_browser import open_debrief, others_alive, play_alone, start


def open_seat(phone, seat):
    phone(f"#seats [data-seat='{seat}']").click()
    expect(phone(".note")).to_have_attribute("data-about", str(seat))


def marks_on(phone, seat):
    return phone(f"#seats [data-seat='{seat}'] .jotted")


def keeps_a_note_across_a_reload(phone, seat):
    """Guesses that a seat with no guess yet is a wolf. It must be day, with no seat to pick on this phone."""
    open_seat(phone, seat)
    phone(".note [name=guess][value=wolf]").click()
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
    line = phone(".note [name=line]")
    line.press_sequentially("too ")
    with phone.awaiting_change("#floor"):
        room.next()
    expect(line).to_be_focused()
    phone.page.keyboard.type("quiet")
    expect(line).to_have_value("too quiet")
    expect(marks_on(phone, 2)).to_have_text("Wolf?")

    room.next_until("Exile vote")
    expect(phone("#panel")).to_be_empty()
    phone.answer(2)
    phone.page.reload()
    open_seat(phone, 3)
    expect(line).to_have_value("too quiet")

    phone.page.context.set_offline(True)
    phone(".note [name=wolf_check][value='5']").click()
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


def test_a_guess_made_in_a_practice_game_is_in_its_debrief(club):
    phone = club.device()
    start(phone, club, "Seer")
    phone.look_at_card()
    play_alone(phone)
    keeps_a_note_across_a_reload(phone, others_alive(phone)[0])

    play_alone(phone, lambda others: {"suspects": others[0]})
    open_debrief(phone)
    expect(phone("#guesses")).to_be_visible()
