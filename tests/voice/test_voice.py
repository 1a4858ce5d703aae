"""The device that speaks: who appoints it, what it is sent, and how the clocks wait for it."""

import json

import pytest

from games.room.clocks import calling, deadlines
from games.voice import script
from tests import markup
from tests.room.test_clock import (
    EYES_CLOSED,
    _a_server_that_has_just_started,  # noqa: F401 (A fixture.)
    run,
    time_left,
)
from tests.support.rooms import JUDGE_ONLY, Party, refusal

pytestmark = pytest.mark.django_db

NOT_APPOINTED = "Another device speaks"


def facts(device, query=""):
    return json.loads(markup.value(device.html(query), "data-sound"))


def lines(device, query=""):
    return [line["text"] for line in facts(device, query)["lines"]]


def length(device):
    return sum(line["ms"] + line["rest"] for line in facts(device)["lines"]) / 1000


@pytest.fixture
def night(clock):
    """The pack has just been called by the host's phone."""
    party = Party(host=True, rules=EYES_CLOSED, timers={"pack": 40}).with_voice()
    for phone in party.phones.values():
        phone.act("seen")
    clock.wait(party.match.due - clock.now)
    return party


def test_only_the_judges_or_hosts_page_and_the_tv_are_sent_sound(night):
    assert lines(night.judge) == lines(night.visitor(), "?tv=1")
    assert lines(night.judge)[:3] == ["Night 1 falls.", "Everyone, close your eyes.", "Werewolves, open your eyes."]
    for device in night[2], night.spectator(), night.visitor():
        assert not markup.has(device.open().text, "[data-sound], #sound_kit template")
    assert not markup.has(night.judge.html("?tv=stream"), "[data-sound]")


def test_the_judges_page_is_sent_no_more_to_say_than_the_tv():
    party, steps = Party(rules=EYES_CLOSED).with_voice().until("night"), 0
    party.judge.tap("act/", key=party.key(0, "kill"), to=6)
    while party.step != "vote":
        assert facts(party.judge) == facts(party.visitor(), "?tv=1")
        party.next()
        steps += 1
    assert steps > 8


def test_a_clock_starts_when_the_lines_end(night, clock):
    assert length(night.judge) > 6
    assert time_left(night, clock) == pytest.approx(script.DELIVERY_SECONDS + length(night.judge) + 40)
    assert int(markup.value(night[2].html(), "data-starts")) == round(1000 * (night.match.deadline - 40))


def test_a_step_that_ends_early_has_its_lines_finished_before_the_next_clock_starts(clock):
    party = Party(rules=EYES_CLOSED).with_voice().until("night")
    first_ends = party.match.voice_until
    assert party.next().match.step_started == pytest.approx(first_ends + length(party.judge))


def test_with_no_judge_no_step_closes_by_itself_before_its_lines_end(night, clock):
    heard = []
    while night.step != "vote":
        moment, seconds, began = night.game.moment, length(night.judge), clock.now
        heard += lines(night.judge)
        clock.wait(night.match.due - clock.now)
        assert night.game.moment > moment
        assert clock.now - began > seconds
    assert heard.count("Everyone, open your eyes.") == 1


def test_pausing_or_adding_time_during_a_line_neither_gains_nor_loses_any(night, clock):
    night.judge.tap("clock/", do="pause")
    assert night.match.time_left == pytest.approx(40)
    clock.wait(60)
    night.judge.tap("clock/", do="resume")
    assert time_left(night, clock) == pytest.approx(40)
    party = Party(rules=EYES_CLOSED).with_voice().until("night")
    before = party.match.deadline
    party.judge.tap("clock/", do="extend")
    assert party.match.deadline == pytest.approx(before + deadlines.EXTENSION)


def test_a_page_that_is_behind_stops_the_clock_for_as_long_as_it_asks_and_only_once(night, clock):
    clock.wait(time_left(night, clock) - 15)
    for _again in range(2):
        night.judge.tap("voice/", do="wait", page="one", ms=4000)
        assert time_left(night, clock) == pytest.approx(19)
    assert night.match.due == night.match.deadline


@pytest.mark.parametrize("ms", ["-1", "120001", "soon"])
def test_a_wait_of_no_sensible_length_is_refused(night, ms):
    before = night.match.deadline
    refusal(night.judge.send("voice/", do="wait", page="one", ms=ms))
    assert night.match.deadline == before


def test_nobody_else_can_take_the_voice_or_hold_the_clock(night):
    for wish in "tv", "off":
        assert refusal(night[2].send("voice/", do=wish), 403) == JUDGE_ONLY
    for device, fields in (night[2], {}), (night.visitor(), {"tv": "true"}):
        for wish in "here", "wait":
            assert NOT_APPOINTED in refusal(device.send("voice/", do=wish, page="one", ms=9000, **fields), 403)
    assert NOT_APPOINTED in refusal(night.judge.send("voice/", do="wait", page="two", ms=9000), 403)


def test_the_first_tv_to_be_tapped_after_the_appointment_keeps_the_voice(night):
    tv, other = night.visitor(), night.visitor()
    night.judge.tap("voice/", do="tv")
    tv.tap("voice/", do="here", page="big", tv="true")
    refusal(other.send("voice/", do="here", page="small", tv="true"), 403)
    tv.tap("voice/", do="here", page="reopened", tv="true")
    assert facts(night.judge)["voice"] == {"isTv": True, "page": "reopened"}


def test_with_eyes_closed_the_night_waits_for_the_voice_until_the_host_goes_on_without(night, clock, wires):
    host, moment = wires.connect(night.judge), night.game.moment
    run(clock, 1, (host, "speaking"))
    run(clock, 60, host)
    assert night.game.moment == moment
    night.judge.tap("voice/", do="off")
    run(clock, 45, host)
    assert night.game.moment > moment


def test_a_gap_within_a_long_line_takes_no_time_from_the_step(night, clock, wires):
    host = wires.connect(night.judge)
    night.judge.tap("voice/", do="wait", page="one", ms=20_000)
    before = night.match.deadline
    run(clock, 1, (host, "speaking"))
    run(clock, 7)
    run(clock, 1, (host, "speaking"))
    assert (night.match.deadline, bool(night.match.time_back)) == (before, True)


def test_with_eyes_open_nothing_waits_for_a_silent_device(clock, wires):
    party = Party(host=True).with_voice().until("night")
    phone, moment = wires.connect(party[2]), party.game.moment
    run(clock, int(time_left(party, clock)) + 2, phone)
    assert party.game.moment > moment


@pytest.mark.parametrize("host", [True, False])
def test_the_news_that_ends_a_game_is_said_only_once_the_ending_stands(clock, host):
    cards = ("villager", "werewolf", "seer", "villager", "villager", "villager")
    party, before = Party(cards, host=host, rules=EYES_CLOSED).with_voice().until("night"), []
    party[2].act("kill", 3)
    while party.scene.is_live:
        before += lines(party.judge)
        party.next()
    assert "Everyone, open your eyes." in before
    assert [line for line in before if "win" in line or "seat 3" in line] == []
    assert lines(party.judge) == ["Out last night: seat 3.", "The wolves win. No god is left."]
    assert all(line["clips"] for line in facts(party.judge)["lines"])
    assert not facts(party.judge)["isCutShort"]


def test_a_hosts_skip_is_said_before_the_next_call_and_the_clock_waits_for_it(night, clock):
    clock.wait(20)
    night.next()
    assert lines(night.judge)[:3] == [
        "The host skipped a step.",
        "Werewolves, close your eyes.",
        "Seer, open your eyes.",
    ]
    assert night.match.step_started == pytest.approx(clock.now + script.DELIVERY_SECONDS + length(night.judge))


def test_a_game_that_is_abandoned_at_night_opens_the_eyes(night):
    night.judge.tap("abandon/")
    said = lines(night.judge)
    assert (said[0], said[-1]) == ("Everyone, open your eyes.", "The game is abandoned. It was ended early.")
    assert facts(night.judge)["isCutShort"]


def test_a_new_host_or_a_judges_new_device_is_not_left_with_the_old_one_as_the_voice():
    hosted = Party(host=True, dealt=False).with_voice()
    hosted.judge.tap(hosted.seat_url(2, "judge"))
    judged = Party().with_voice()
    judged.visitor().tap(f"/t/{judged.room.recovery_token}/")
    assert (hosted.room.voice, judged.room.voice) == (None, None)


def test_a_night_with_no_judge_still_waits_for_the_voice_when_the_host_changes_phone(night):
    night.visitor().tap(f"/t/{night.room.recovery_token}/")
    assert calling.awaits_voice(night.scene)
