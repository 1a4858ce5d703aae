"""A step's clock gets back the time lost to an outage."""

import re
import sqlite3
import time
from contextlib import closing, contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from games.engine.presets import PRESETS
from tests import markup
from tests.browser.club import TABLET, Club
from tests.browser.stagehand import Staged, key_of
from tests.browser.wifi import WiFi
from tests.wrong_clock import ServerWithWrongClock
from werewolf.environment import DATABASE_NAME

BOARD = "beginners"  # Dealt in order: two wolves, the seer, the guard and two villagers.
SHORT = 8  # Seconds on the clock of a step that an outage outlasts.


def hosted(club, **settings):
    room = Staged(club, PRESETS[BOARD].cards, seated=0, mode="host", rule_sheriff="False", **settings)
    room.judge.post("sit/", name="Host", number=1)
    room.phones[1] = room.judge
    room.seat(6)
    room.judge.post("deal/")
    return room


def has_heard_the_table(server):
    """The server measures a jump of its clock from the last heartbeat that it stored."""
    with closing(sqlite3.connect(server.data_dir / DATABASE_NAME)) as database:
        return database.execute("SELECT heard_at FROM games_match").fetchone()[0] is not None


@contextmanager
def restarted(server, wifi):
    server.kill()
    yield
    server.start()


@contextmanager
def suspended(server, wifi):
    process = psutil.Process(server.process.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@contextmanager
def cut_off(server, wifi):
    wifi.is_dead = True
    yield
    wifi.is_dead = False


class TestLostTime:
    @pytest.mark.parametrize(
        ("outage", "why"),
        [(restarted, "The server stopped"), (suspended, "The server stopped"), (cut_off, "No device was connected")],
    )
    def test_a_vote_outlives_an_outage_that_is_longer_than_its_clock(self, club, outage, why):
        room = Staged(club, BOARD, mode="clocks", timer_vote=SHORT).deal().next_until("Debate")
        with WiFi(club.server) as wifi:
            phone, judge = wifi.open(room, club.device(), 4), wifi.open(room, club.device(TABLET), "judge")
            room.next_until("Exile vote").phones[3].answer(5)
            phone.shows("Exile vote", "#top")
            with outage(club.server, wifi):
                time.sleep(SHORT + 1)
            phone.shows(why, "#news")
            room.judge.post("clock/", do="pause")
            judge.shows(why, "#script")
            assert "Exile vote" in room.title
            phone.answer(1)

    def test_a_system_clock_that_is_set_back_or_forward_leaves_the_step_its_time(self, chromium, tmp_path):
        with ServerWithWrongClock(tmp_path) as server:
            club = Club(chromium, server)
            room = Staged(club, BOARD, mode="clocks", timer_vote=600).deal().next_until("Exile vote")
            phone = room.show(club.device(), 4)
            phone.until(lambda: has_heard_the_table(server))
            for seconds_ahead in -3600, 3600:
                before = phone(".clock time").get_attribute("data-deadline")
                server.set_clock(seconds_ahead)
                expect(phone(".clock time")).not_to_have_attribute("data-deadline", before)
                expect(phone(".clock time")).to_have_text(re.compile(r"^9:\d\d$"))
                phone.shows("its clock was changed", "#news")
            phone.answer(1)
            club.close()

    def test_with_eyes_closed_a_call_waits_for_the_host_and_for_no_other_phone(self, club):
        room = hosted(club, rule_night="in_turn", timer_pack=SHORT)
        room.judge.post("voice/", do="off")
        with WiFi(club.server) as wifi:
            host, other = wifi.open(room, club.device(), 1), room.show(club.device(), 2)
            for phone in room.phones.values():
                phone.post("act/", key=key_of("seen", phone.regions["task"]))
            other.shows("Werewolves", "#top")
            with cut_off(club.server, wifi):
                other.shows("Waiting for the host's phone", "#voice_prompt")
                time.sleep(1)
                assert "Werewolves" in other("#top").text_content()
            host.shows("The device that calls the night", "#news")
            expect(other("#top")).not_to_contain_text("Werewolves")


class TestPlayingHost:
    def test_she_sees_who_is_away_in_the_lobby_and_never_in_the_game(self, club):
        room = hosted(club, rule_night="in_turn")
        host, frames = club.device(), []
        host.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        room.judge.post("abandon/")
        room.judge.post("again/")
        room.show(host, 1)
        expect(host("[data-seat='2']")).to_have_class(re.compile("offline"))
        host.press("Deal the cards")
        expect(host("[data-hold]")).to_be_visible()
        frames.clear()
        with host.page.expect_response(re.compile("/screen/")) as polled:
            host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        host.until(lambda: sum('"pace"' in frame for frame in frames) >= 2)
        assert [frame for frame in (*frames, polled.value.text()) if '"offline":' in frame] == []
        expect(host(".offline")).to_have_count(0)

    def test_a_decided_game_goes_straight_to_its_result(self, club):
        untimed = dict.fromkeys(["timer_speech", "timer_vote", "timer_pack", "timer_night_step"], 0)
        room = hosted(club, **untimed)
        host, frames = club.device(), []
        host.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        room.show(host, 1)
        cards = {seat: markup.words(phone.regions["card"], ".face b") for seat, phone in room.phones.items()}
        for wolf in [seat for seat, card in cards.items() if card == "Werewolf"]:
            while "Exile vote" not in room.title:
                room.judge.post("skip/", key=key_of("next", room.judge.client.get(f"{room.path}panel/tools/").text))
            for phone in room.phones.values():
                if phone.picker:
                    phone.answer(wolf)
        host.shows("The good camp wins")
        assert frames
        assert [frame for frame in frames if "Waiting for the judge" in frame] == []
