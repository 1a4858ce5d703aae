"""Bad Wi-Fi, lost phones, mistakes and restarts, each as a real browser meets it."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.presets import PRESETS
from tests import markup
from tests.browser.club import TABLET
from tests.browser.menu import open_menu
from tests.browser.stagehand import Staged

NO_SHERIFF = "beginners"  # Dealt in order: two wolves, the seer, the guard and two villagers.


@pytest.fixture
def room(club):
    return Staged(club, NO_SHERIFF, timer_night_minimum=600).deal()


def live(room, device, who):
    """Opens the page, waits for its socket, and marks it so that a reload would show."""
    with device.page.expect_websocket():
        room.show(device, who)
    device.page.evaluate("window.neverReloaded = true")
    return device


def picked(device):
    return device("#seats [aria-pressed=true]")


def test_a_phone_that_is_offline_across_a_phase_change_says_so_loses_no_tap_and_catches_up(club, room):
    room.next_until("Night 1")
    phone, judge = live(room, club.device(), 3), live(room, club.device(TABLET), "judge")
    phone.pick(1)
    phone.page.context.set_offline(True)
    expect(phone("#cut-off")).to_be_visible()
    expect(judge("[data-seat='3'] .away")).to_be_visible()
    phone("[data-confirm]").click()
    phone.shows("Not saved", "#toast")
    expect(picked(phone)).to_have_attribute("data-seat", "1")

    room.next_until("Debate")
    assert "Night 1" in phone.title
    phone.page.context.set_offline(False)
    phone.shows("Debate", "#top")
    expect(phone("#cut-off")).to_be_hidden()
    expect(judge("[data-seat='3'] .away")).to_be_hidden()
    assert phone.page.evaluate("window.neverReloaded")


def test_a_socket_that_has_died_silently_is_replaced(club, room):
    phone, sockets = club.device(), []

    def relay(page_side):
        server_side, link = page_side.connect_to_server(), {"is_dead": False}
        server_side.on_message(lambda frame: link["is_dead"] or page_side.send(frame))
        sockets.append(link)

    phone.page.route_web_socket(re.compile("/socket/"), relay)
    phone.page.route("**/screen/*", lambda route: route.abort())  # So that only a new socket can help.
    room.show(phone, 1)
    phone.until_first_frame()
    sockets[-1]["is_dead"] = True
    dead = len(sockets)
    room.next_until("Night 1")
    phone.shows("Night 1", "#top")
    assert len(sockets) > dead


def test_with_no_socket_at_all_the_game_goes_on_by_polling(club, room):
    phone = club.device()
    phone.page.route_web_socket(re.compile("/socket/"), lambda socket: socket.close())
    room.show(phone, 3)
    room.next_until("Night 1")
    phone.shows("Whom do you check?")
    phone.answer(1)
    assert "a wolf" in phone.look_at_card()
    expect(phone("#cut-off")).to_be_hidden()


def test_a_phone_that_wakes_does_not_trust_its_socket(club, room):
    phone = live(room, club.device(), 1)
    with phone.page.expect_websocket(), phone.page.expect_response(re.compile("/screen/")):
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_seat_moves_to_another_phone_by_a_one_time_link(club, room):
    room.next_until("Night 1")
    old, judge = live(room, club.device(), 3), live(room, club.device(TABLET), "judge")
    open_menu(judge, "tools")
    judge.press("3")
    judge("[name=who][value=same]").click()
    link = judge("#panel .qr").get_attribute("data-url")
    expect(judge("#seats")).to_be_hidden()

    new = club.device()
    new.page.goto(link)
    new.press("Continue here")
    new.shows("Whom do you check?")
    old.shows("Your seat was moved to another phone", "#strip")
    assert "Seer" not in old.page.content()
    new.answer(1)
    assert "a wolf" in new.look_at_card()

    old.page.goto(link)
    old.shows("has been used", "main")


def test_the_recovery_link_brings_the_judges_page_back(club):
    tablet = club.device(TABLET)
    tablet.page.goto(f"{club.url}/new/")
    tablet("button.primary").click()
    tablet("#recovery-notice summary").click()
    link = tablet("#recovery-notice .link").inner_text()
    spare = club.device(TABLET)
    spare.page.goto(link)
    spare.press("Continue here")
    spare.shows("Change board or rules")
    tablet.shows("Take your seat")

    expect(tablet("#recovery-notice")).to_have_count(0)
    tablet.page.goto(link)
    tablet.shows("has been used", "main")
    spare("#recovery-notice summary").click()
    tablet.page.goto(spare("#recovery-notice .link").inner_text())
    tablet.press("Continue here")
    tablet.shows("Change board or rules")


def test_a_judge_who_takes_over_during_a_game_is_offered_her_new_recovery_link(club, room):
    spare = club.device(TABLET)
    spare.page.goto(club.url + markup.link_in(room.judge.post("handover/").text))
    spare.press("Continue here")
    spare.press("Your new recovery link: tap to show it.")
    spare.shows("/t/", "#panel .link")
    expect(spare("#new-link")).to_have_count(0)


def test_requests_that_lose_their_cookies_cost_the_judge_nothing(club, room):
    judge = live(room, club.device(TABLET), "judge")
    context, cards = judge.page.context, judge.cards()
    cookies = context.cookies()

    context.clear_cookies()
    judge.page.evaluate("Promise.all(['panel/menu/', 'roster/'].map((path) => fetch(path)))")
    judge.page.evaluate("dispatchEvent(new Event('online'))")  # The page opens a new socket and polls.
    judge.shows("cookies are off", "#cut-off")
    assert (context.cookies(), judge.cards()) == ([], cards)

    context.add_cookies(cookies)
    expect(judge("#cut-off")).to_be_hidden()
    judge.next()


def test_an_undo_warns_and_reaches_the_phones(club, room):
    room.next_until("Exile vote")
    phone, judge = live(room, club.device(), 3), live(room, club.device(TABLET), "judge")
    phone.answer(5)
    room.next()
    expect(phone("[data-seat='5']")).to_contain_text("Out")

    judge.press("Undo")
    judge("#panel label").filter(has_text="Seat 3 · Vote · seat 5").click()
    expect(judge("#panel .warning").filter(visible=True)).to_have_count(1)
    judge.press("Take it back")
    expect(phone("[data-seat='5']")).not_to_contain_text("Out")
    expect(picked(phone)).to_have_count(0)
    phone.answer(1)
    room.next()
    phone.shows("Seat 1 has the most votes")


def test_a_server_restart_in_mid_vote_keeps_ballots_the_time_left_and_a_half_made_choice(club):
    room = Staged(club, NO_SHERIFF, timer_vote=900).deal().next_until("Exile vote")
    voted, undecided = live(room, club.device(), 3), live(room, club.device(), 4)
    deadline = voted(".clock time").get_attribute("data-deadline")
    voted.answer(1)
    undecided.pick(1)

    club.server.kill()
    expect(undecided("#cut-off")).to_be_visible()
    club.server.start()
    expect(undecided("#cut-off")).to_be_hidden()
    undecided.confirm()
    voted.shows("You voted for seat 1")
    assert 0 <= int(voted(".clock time").get_attribute("data-deadline")) - int(deadline) < 120_000
    room.next()
    voted.shows("← 3, 4", "#moment")
    assert undecided.page.evaluate("window.neverReloaded")


def test_a_push_never_takes_away_a_half_made_choice(club):
    room = (
        Staged(club, PRESETS[NO_SHERIFF].cards, timer_night_minimum=600, rule_sheriff="True")
        .deal()
        .next_until("Night 1")
    )
    wolf = live(room, club.device(), 1)
    wolf.pick(5)
    wolf.shows("1 chose seat 5", "#picks")
    room.phones[2].answer(6)
    wolf.shows("2 chose seat 6", "#picks")
    room.correct("set_badge", to=3)
    wolf.shows("Sheriff", "#seats")
    expect(picked(wolf)).to_have_attribute("data-seat", "5")
    assert "1 chose seat 5" in markup.words(room.phones[2].regions["picks"])


def test_a_double_tap_on_next_is_one_step_even_when_the_new_screen_arrives_between_the_taps(club, room):
    judge = club.device(TABLET)
    judge.page.clock.install(time=0)
    judge.page.clock.pause_at(600)  # The two taps are no time apart.
    live(room, judge, "judge")
    box = judge("[data-next]").bounding_box()
    judge.page.mouse.click(box["x"] + 20, box["y"] + 20)
    judge.page.clock.run_for(50)
    judge.shows("Night 1", "#top")
    expect(judge("[data-next]")).to_be_disabled()
    judge.page.mouse.click(box["x"] + 20, box["y"] + 20)
    judge.page.clock.run_for(1000)
    expect(judge("[data-next]")).to_be_enabled()
    assert "Night 1" in room.title


def test_the_clock_is_right_on_a_phone_whose_own_is_wrong_and_stays_paused_across_a_reconnect(club):
    room = Staged(club, NO_SHERIFF, timer_speech=1800).deal().next_until("Debate")
    phone = club.device()
    phone.page.clock.set_system_time("2001-02-03T04:05:06")
    live(room, phone, 1)
    expect(phone(".clock time")).to_have_text(re.compile(r"^2\d:\d\d$"))

    room.judge.post("clock/", do="pause")
    phone.shows("Paused", ".clock")
    shown = phone(".clock time").inner_text()
    phone.page.context.set_offline(True)
    expect(phone("#cut-off")).to_be_visible()
    phone.page.clock.run_for(2000)
    phone.page.context.set_offline(False)
    expect(phone("#cut-off")).to_be_hidden()
    expect(phone(".clock time")).to_have_text(shown)
