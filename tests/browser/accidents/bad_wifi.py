"""Slow Wi-Fi is not mistaken for no connection, and a tap shows "Sending" until the server answers."""

import json
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged
from tests.browser.wifi import WiFi, watch

RECORD_TOASTS = """() => {
  const toast = document.getElementById("toast");
  window.toasts = [];
  new MutationObserver(() => toasts.push(toast.textContent)).observe(toast, { childList: true });
}"""
STORED_TAPS = "JSON.stringify([sessionStorage, localStorage]).includes('X-Tap')"


def voting(club):
    return Staged(club, "beginners", timer_vote=900).deal().next_until("Exile vote")


def reload_while_sending_a_vote(phone):
    """No tap of the first page arrives. Returns a list that fills with those of the second."""
    sent = []
    phone.page.evaluate("XMLHttpRequest.prototype.send = () => {}; null")
    phone.page.on("request", lambda request: "x-tap" in request.headers and sent.append(request.url))
    phone.pick(1)
    phone("[data-confirm]").click()
    phone.shows("Sending", "#toast")
    assert not phone.page.evaluate(STORED_TAPS)
    phone.page.reload()
    return sent


class TestBadWiFi:
    def test_a_round_trip_of_up_to_three_seconds_brings_no_new_socket_and_no_banner(self, club):
        room = voting(club)
        with ExitStack() as stack:
            wifis = [stack.enter_context(WiFi(club.server)) for _ in range(3)]
            links = [(wifi, wifi.open(room, club.device(), seat)) for seat, wifi in enumerate(wifis, 1)]
            for wifi, round_trip in zip(wifis, (1, 1.5, 3), strict=True):
                wifi.round_trip = round_trip
            assert [(seen["sockets"], seen["banner"]) for seen in watch(links, 10)] == [(0, 0)] * 3

            slowest, phone = links[-1]
            phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            room.next()
            expect(phone("#top")).not_to_contain_text("Exile vote")
            assert (slowest.sockets_opened, any(phone.page.evaluate("bannerSamples"))) == (1, False)

    def test_a_socket_that_was_slow_to_open_takes_up_the_servers_pace_at_once(self, club):
        phone, sockets, beats = club.device(), [], []
        phone.page.clock.install(time=0)
        phone.page.clock.pause_at(60)
        phone.page.route_web_socket(re.compile("/socket/"), lambda socket: sockets.append(socket))
        Staged(club, "beginners").show(phone, 1)
        phone.until(lambda: sockets)
        sockets[0].on_message(lambda word: beats.append(word))
        phone.page.clock.run_for(1100)  # The first heartbeat falls due while the socket is still silent.
        sockets[0].send(json.dumps({"now": 0, "pace": 900}))
        phone.until_first_frame()
        phone.page.clock.run_for(1000)
        phone.until(lambda: beats)
        assert beats == ["ping"]

    def test_dead_wifi_is_said_without_covering_the_clock(self, club):
        room = voting(club)
        with WiFi(club.server) as wifi:
            devices = wifi.open(room, club.device(), 1), wifi.open(room, club.device(TABLET), "judge")
            wifi.is_dead = True
            for device in devices:
                expect(device("#cut-off")).to_be_visible()
                assert not device.has_overlap("#cut-off", ".clock time")
            wifi.is_dead = False
            for device in devices:
                expect(device("#cut-off")).to_be_hidden()

    def test_a_stalled_tap_is_sending_and_never_not_saved(self, club):
        with WiFi(club.server) as wifi:
            phone = club.device()
            phone.page.clock.install()
            wifi.open(voting(club), phone, 3)
            phone.page.evaluate(RECORD_TOASTS)
            phone.pick(1)
            wifi.answers_to_taps = "hold"
            phone("[data-confirm]").click()
            phone.shows("Sending", "#toast")
            phone.page.clock.run_for(6000)  # Longer than any other toast stays.
            phone.shows("Sending", "#toast")
            wifi.answers_to_taps = "pass"
            expect(phone("#toast")).to_be_empty()
            phone.shows("You voted for seat 1", "#task")
            assert {text.split("…")[0] for text in phone.page.evaluate("toasts")} == {"Sending", ""}

    def test_a_tap_whose_answer_is_lost_is_sent_again_and_played_once(self, club):
        with WiFi(club.server) as wifi:
            judge = wifi.open(voting(club), club.device(TABLET), "judge")
            judge.page.evaluate(RECORD_TOASTS)
            before = int(judge(".clock time").get_attribute("data-deadline"))
            wifi.answers_to_taps = "lose"
            judge.press("+30 s")
            judge.shows("Sending", "#toast")
            judge.until(lambda: wifi.taps >= 3)
            wifi.answers_to_taps = "pass"
            expect(judge("#toast")).to_be_empty()
            assert int(judge(".clock time").get_attribute("data-deadline")) - before in range(29_999, 30_002)
            assert {text.split("…")[0] for text in judge.page.evaluate("toasts")} == {"Sending", ""}

    def test_a_tap_that_never_arrived_is_saved_when_the_server_is_back(self, club):
        room = voting(club)
        phone = room.show(club.device(), 3)
        phone.pick(1)
        club.server.kill()
        try:
            phone("[data-confirm]").click()
            phone.shows("Sending", "#toast")
        finally:
            club.server.start()
        phone.shows("You voted for seat 1", "#task")
        expect(phone("#toast")).to_be_empty()
        room.next()
        phone.shows("Seat 1 has the most votes")

    def test_a_tap_outlives_a_reload_and_is_stored_only_between_the_two_pages(self, club):
        phone = voting(club).show(club.device(), 3)
        reload_while_sending_a_vote(phone)
        phone.shows("You voted for seat 1", "#task")
        assert not phone.page.evaluate(STORED_TAPS)

    def test_a_tap_is_dropped_if_its_page_stays_away_for_over_a_minute(self, club):
        phone = voting(club).show(club.device(), 3)
        phone.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 61000; }")
        sent = reload_while_sending_a_vote(phone)
        phone.until_first_frame()
        assert (sent, phone.page.evaluate(STORED_TAPS)) == ([], False)

    def test_a_saved_tap_is_not_played_again_after_a_reload(self, club):
        with WiFi(club.server) as wifi:
            judge = wifi.open(voting(club), club.device(TABLET), "judge")
            before = int(judge(".clock time").get_attribute("data-deadline"))
            wifi.answers_to_taps = "lose"
            judge.press("+30 s")
            judge.until(lambda: wifi.taps >= 1)
            judge.page.reload()
            judge.shows("Sending", "#toast")
            wifi.answers_to_taps = "pass"
            expect(judge("#toast")).to_be_empty()
            assert int(judge(".clock time").get_attribute("data-deadline")) - before in range(29_999, 30_002)
