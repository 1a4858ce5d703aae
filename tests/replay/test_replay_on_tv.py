"""In real browsers: the judge takes notes, and then steps a TV and a phone through that game."""

import pytest
from playwright.sync_api import expect

from tests.bench import screens
from tests.browser.club import SHORT_PHONE, TABLET
from tests.browser.stagehand import Staged
from tests.shorthand.noting import DOUBLE_TAP_MS, note
from tests.support.rooms import NINE

TV_720 = (1280, 720)


def first_day(club, **settings):
    """Wolves 1 and 2 attack villager 9, and seer 3 finds 1. It ends at the first speech."""
    room = Staged(club, NINE, rule_sheriff="False", **settings).deal()
    room.next()
    for seat, target in (1, 9), (2, 9), (3, 1):
        room.phones[seat].answer(target)
    return room.next_until("Debate")


def noted(judge, seat):
    return expect(judge(f"#seats [data-seat='{seat}']"))


def speaker(judge):
    return judge("#shorthand_keys select")


def next_until_speaker(judge, seat):
    while not judge(f"#seats .speaking[data-seat='{seat}']").count():
        judge.next()
    expect(speaker(judge)).to_have_value(str(seat))


def step_on(judge, screens_that_follow, title):
    judge.page.wait_for_timeout(DOUBLE_TAP_MS * 2)
    judge("#step-on").click()
    for device in judge, *screens_that_follow:
        device.shows(title, ".replay-story")


def test_her_notes_reach_the_replay_that_a_tv_and_a_phone_follow(club):
    room = first_day(club)
    judge = room.show(club.device(TABLET), "judge")
    tv = room.show(club.device(TV_720), None, f"{room.path}tv/")
    phone, idle = (room.show(club.device(SHORT_PHONE), seat) for seat in (6, 7))
    frames = []
    phone.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    phone.page.reload()

    next_until_speaker(judge, 3)
    note(judge, "claim", card="seer")
    note(judge, "wolf_check", 1)
    note(judge, "badge_plan", 5, 6)
    speaker(judge).select_option("1")
    note(judge, "claim", card="seer")
    note(judge, "good_check", 2)
    speaker(judge).select_option("6")
    note(judge, "sides_with", 1)
    judge.page.wait_for_timeout(DOUBLE_TAP_MS)
    judge("[data-line]").click()
    judge("#panel [name=words]").fill("zq <i>blushed</i>")
    judge.press("Note it")
    judge.shows("zq <i>blushed</i>", ".shorthand-table")
    judge.page.reload()
    noted(judge, 1).to_have_attribute("data-noted", "“Seer” 3✗")
    judge.shows("Seat 3 has said", ".shorthand-said")
    judge.shows("5 → 6", ".shorthand-said")
    assert screens.faults(judge) == []

    room.next_until("Exile vote").hands([3, 4, 5], 1)
    room.hands([1, 2], 3)
    room.next_until("Last words")
    phone.shows("Last words", "#top")
    assert frames
    assert "zq" not in str(frames) + phone.page.content() + tv.page.content()
    room.correct("end", option="good")

    judge.press("Replay it together")
    phone.press("Follow the replay")
    followers = [tv, phone]
    for device in followers:
        device.shows("The deal", ".replay-story")
        device.shows("Witch", ".replay [data-seat='4']")
        device.shows("P4", ".replay [data-seat='4']")
    step_on(judge, followers, "The pack attacks P9 (9)")
    expect(tv(".replay-table b[data-tone]")).to_have_text(["Kill", "Check: a wolf"])
    assert tv(".replay-table svg g path").count() >= 3
    step_on(judge, followers, "What they said, and the truth")
    expect(tv(".lie")).to_have_text(["A lie · Really: Werewolf", "A lie · Seat 2: Werewolf"])
    phone.shows("zq <i>blushed</i>", ".replay-story")
    step_on(judge, followers, "Believed P1 (1)")
    step_on(judge, followers, "P1 (1) is out: exiled.")
    expect(tv(".replay-table b[data-tone]")).to_have_text(["×3", "×2"])
    tv.page.reload()
    tv.shows("P1 (1) is out: exiled.", ".replay-story")
    step_on(judge, followers, "The game is ended by a ruling.")
    step_on(judge, followers, "The good camp wins")
    expect(idle(".replay")).to_have_count(0)

    phone.page.get_by_role("link", name="At my own pace").click()
    phone.press("Back")
    phone.shows("The game is ended by a ruling.", ".replay-story")
    tv.shows("The good camp wins", ".replay-story")
    judge.press("Finish the replay")
    expect(tv(".tv-verdict")).to_be_visible()


def test_a_table_guesses_while_she_turns_the_cards_one_by_one(club):
    room = first_day(club)
    room.judge.post("replay/switch/", do="on")
    room.correct("end", option="good")
    judge = room.show(club.device(TABLET), "judge")
    tv = room.show(club.device(TV_720), None, f"{room.path}tv/")
    expect(tv(".face-down")).to_have_count(9)
    expect(judge(".replay-table [data-drawing]")).to_be_attached()  # The replay's script comes after the page.
    judge(".replay [data-seat='4']").dblclick()
    tv.shows("Witch", ".replay [data-seat='4']")
    expect(tv(".face-down")).to_have_count(8)


@pytest.mark.parametrize("size", [SHORT_PHONE, TABLET])
def test_a_half_made_note_never_holds_up_next_and_stays_with_its_speaker(club, size):
    room = first_day(club)
    judge = room.show(club.device(size), "judge")
    expect(speaker(judge)).not_to_have_value("")  # The notebook's script comes after the page.
    first = speaker(judge).input_value()
    judge("[data-act=saved]").dblclick()
    judge.next()
    judge("#seats [data-seat='9']").dblclick()
    noted(judge, 9).to_have_attribute("data-noted", f"{first}✚")
    expect(judge("#panel .sheet")).to_have_count(0)
    expect(speaker(judge)).not_to_have_value(first)
    assert screens.faults(judge) == []


def test_a_double_tap_is_sent_once_even_if_the_answer_comes_before_the_push(club):
    room = first_day(club)
    room.correct("end", option="good")
    judge = room.replay(do="start").show(club.device(SHORT_PHONE), "judge")
    sent = []
    judge.page.route("**/replay/", lambda route: (sent.append(route.request.post_data), route.fulfill(status=204)))
    judge("#step-on").evaluate("button => { button.click(); button.click(); }")
    judge.page.wait_for_timeout(DOUBLE_TAP_MS)
    assert ["step=1" in body for body in sent] == [True]
