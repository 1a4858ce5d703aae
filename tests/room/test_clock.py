"""The server's clock: time that the table did not have, lengths that tell nothing, and taps that are sent twice."""

import json

import pytest

from games.room.clocks import drawn_lengths
from games.room.clocks.step_lengths import TIMERS
from games.room.live import background_jobs, hearing
from tests import markup
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db

EYES_CLOSED = {"sheriff": False, "night": "in_turn"}


@pytest.fixture(autouse=True)
def _a_server_that_has_just_started(monkeypatch):
    monkeypatch.setattr(hearing, "_heard", {})
    monkeypatch.setattr(hearing, "_last_pulse", None)


def run(clock, seconds, *heard):
    """The server runs for this long, and each second hears these sockets. A pair gives the heartbeat's word too."""
    for _ in range(seconds):
        for socket in heard:
            beat(*(socket if isinstance(socket, tuple) else (socket,)))
        background_jobs.keep_watch()
        clock.wait(1)


def beat(socket, word="ping"):
    socket.tell({"type": "websocket.receive", "text": word})
    return json.loads(socket.frames[-1])


def time_left(party, clock):
    return party.match.deadline - clock.now


@pytest.fixture
def voting(clock, wires):
    """Ten seconds into a vote of thirty, with one ballot cast."""
    party = Party(auto_advance=True).night().until("vote")
    party[1].act("vote", 3)
    socket = wires.connect(party[2])
    run(clock, 10, socket)
    beat(socket)
    background_jobs.keep_watch()
    return party, socket


@pytest.mark.parametrize("jump", [60, 3600, -3600])
def test_a_jump_of_the_system_clock_leaves_a_vote_the_time_that_it_had(clock, voting, jump):
    party, socket = voting
    clock.wait(jump)
    run(clock, 19, socket)
    assert (party.step, time_left(party, clock)) == ("vote", 1)
    assert all("its clock was changed" in device.reads() for device in (party[2], party.judge))
    run(clock, 1, socket)
    assert "Seat 3 has the most votes" in party[2].reads()
    assert "its clock was changed" not in party[2].reads()


def test_a_restart_gives_the_time_back_and_says_so(clock, voting, monkeypatch):
    party, socket = voting
    monkeypatch.setattr(hearing, "_last_pulse", None)
    clock.wait(60)
    run(clock, 1, socket)
    assert time_left(party, clock) == 19
    assert "The server stopped" in party.visitor().reads("?tv=1")


@pytest.mark.parametrize("seconds", [7, 21, 90])
def test_a_silence_is_given_back_whether_or_not_it_outlasts_the_clock(clock, voting, seconds):
    party, socket = voting
    run(clock, seconds)
    run(clock, 1, socket)
    assert time_left(party, clock) == 19
    assert "No device was connected" in party[2].reads()


def test_a_step_that_was_nearly_over_leaves_time_to_reconnect(clock, voting):
    party, socket = voting
    run(clock, 17, socket)
    run(clock, 60)
    run(clock, 1, socket)
    assert time_left(party, clock) == 9


def test_a_tap_that_arrives_before_any_heartbeat_finds_its_time_back(clock, voting):
    party, _socket = voting
    clock.wait(60)
    party.judge.tap("clock/", do="pause")
    assert (party.step, party.match.time_left) == ("vote", 20)


def test_a_page_that_only_polls_is_heard_and_a_stranger_or_a_hidden_page_is_not(clock, voting, wires):
    party, socket = voting
    run(clock, 30, wires.connect(party.visitor()), (socket, "hidden"))
    assert party.step == "vote"
    for _ in range(20):
        party[2].poll()
        run(clock, 1)
    assert party.step != "vote"


@pytest.mark.parametrize("step", ["speech", "vote"])
def test_when_every_phone_locks_talk_goes_on_but_a_vote_waits(clock, wires, step):
    party = Party(host=True).night().until(step)
    socket = wires.connect(party[2])
    run(clock, 1, (socket, "locking"))
    run(clock, 29)
    run(clock, 1, socket)
    assert time_left(party, clock) == 29  # Of a speech's 60 seconds, or of a vote's 30.
    assert ("has its time back" in party[2].reads()) == (step == "vote")


def test_no_speaker_loses_his_turn_while_every_phone_is_locked(clock, wires):
    party = Party(host=True).night().until("speech")
    socket, second = wires.connect(party[2]), party.game.public.next_speaker
    run(clock, 1, (socket, "locking"))
    run(clock, 200)
    run(clock, 1, socket)
    assert (party.game.public.speaker, time_left(party, clock)) == (second, 59)


@pytest.mark.parametrize(
    ("speaker", "who", "word", "is_heard"),
    [
        (None, "host", "ping", True),
        (None, "wolf", "speaking", False),
        ("tv", "tv", "speaking", True),
        ("tv", "tv", "ping", False),
        ("tv", "host", "speaking", False),
        ("host", "tv", "speaking", False),
    ],
)
@pytest.mark.slow
def test_with_eyes_closed_only_the_speaking_device_or_else_the_hosts_is_heard(
    clock, wires, speaker, who, word, is_heard
):
    party = Party(host=True, rules=EYES_CLOSED)
    tv = party.visitor()
    party.judge.tap("voice/", do="tv" if speaker else "off")
    if speaker:
        party.with_voice(*{"tv": [tv], "host": []}[speaker], tv=speaker == "tv")
    moment = party.until("night").game.moment
    party.match.update(heard_at=clock.now)
    sockets = {"host": wires.connect(party[1]), "tv": wires.connect(tv, "tv=1"), "wolf": wires.connect(party[2])}
    run(clock, 90, (sockets[who], word))
    assert (party.game.moment > moment) == is_heard


def test_with_eyes_closed_a_waking_phone_and_its_taps_change_nothing_for_the_others(clock, wires):
    party = Party(host=True, rules=EYES_CLOSED).without_voice().until("night").next()
    host, villager = wires.connect(party[1]), wires.connect(party[6])
    run(clock, 1, host)
    run(clock, 10)
    villager.take()
    seer = wires.connect(party[3])
    party[3].act("check", 1)
    run(clock, 60, seer)
    assert villager.take() == []
    run(clock, 1, host)
    assert "The device that calls the night" in villager.reads()


def test_a_playing_host_is_told_who_is_away_only_before_the_deal(wires):
    party = Party(host=True, dealt=False)
    socket = wires.connect(party.judge)
    assert beat(socket)["offline"] == party.judge.poll()["offline"] == [2, 3, 4, 5, 6, 7]
    party.deal()
    assert beat(socket).keys() == {"now", "pace"}
    assert party.judge.poll().keys() == {"now", "regions"}


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.slow
def test_with_no_judge_a_decided_game_is_over_at_once(clock, paused):
    party = Party(("werewolf", "seer", "guard", "villager", "villager", "werewolf"), host=True)
    for wolf in 6, 1:
        party.until("vote")
        party.judge.tap("clock/", do="pause" if paused else "resume")
        for seat in set(party.phones) - party.dead:
            party[seat].act("vote", wolf)
    assert party.match.ending["winner"] == "good"
    assert party.judge.send("abandon/").status_code == 409


def over_seeds(party, draw):
    scene, lengths = party.scene, []
    for scene.match.seed in range(400):
        lengths.append(draw(scene))
    return lengths


def test_with_eyes_open_a_steps_minimum_is_drawn_over_ordinary_thinking(clock):
    party = Party(NINE).until("night")
    minimums = over_seeds(party, drawn_lengths.minimum)
    assert 8 <= min(minimums) < 9
    assert 19 < max(minimums) <= 20
    drawn = []
    for _step in range(2):
        party.judge.act("pass_decoys")
        while keys := [key for phone in party.phones.values() for key in markup.keys_in(phone.html())]:
            party.judge.tap("act/", key=keys[0], option="pass")
        drawn.append(party.match.due - clock.now)
        assert drawn[-1] == pytest.approx(drawn_lengths.minimum(party.scene))
        clock.wait(drawn[-1])
    assert drawn[0] != drawn[1]


def seers_second_call(clock, seed, *, is_alive, answers_after=None):
    """How long it lasts by its own clock, with eyes closed and no judge."""
    party = Party(NINE, host=True, rules=EYES_CLOSED, seed=seed).without_voice().until("night")
    party[1].act("kill", 6 if is_alive else 3)
    party.night().until("night").next()
    started = party.match.step_started
    if answers_after is not None:
        clock.wait(started + answers_after - clock.now)
        party[3].act("check", 1)
    length = party.match.due - started
    party.judge.tap("abandon/")
    return length


@pytest.mark.slow
def test_a_dead_roles_call_can_last_as_long_as_any_living_ones(clock):
    slowest = seers_second_call(clock, 1, is_alive=True)
    assert slowest == seers_second_call(clock, 1, is_alive=True, answers_after=29.5) == 30

    party = Party(NINE, host=True, rules=EYES_CLOSED).night().until("night").next()
    drawn = over_seeds(party, lambda scene: drawn_lengths.call(scene, 30))
    assert {int(length) for length in drawn} == set(range(8, 31))
    quickest, longest = drawn.index(min(drawn)), drawn.index(30)
    assert seers_second_call(clock, longest, is_alive=False) == slowest
    for is_alive, answers_after, expected in (False, None, min(drawn)), (True, 0, min(drawn)), (True, 20, 24):
        length = seers_second_call(clock, quickest, is_alive=is_alive, answers_after=answers_after)
        assert length == pytest.approx(expected)


def test_a_pause_does_not_use_up_a_calls_drawn_time(clock):
    party = Party(host=True, rules=EYES_CLOSED).without_voice().until("night").next()
    party[3].act("check", 1)
    left = party.match.due - clock.now
    party.judge.tap("clock/", do="pause")
    clock.wait(100)
    party.judge.tap("clock/", do="resume")
    assert party.match.due - clock.now == pytest.approx(left)


def test_a_pack_that_may_not_hunt_is_called_for_a_drawn_time_too(clock):
    party = Party(("werewolf", "nightmare", *NINE[2:]), host=True, rules=EYES_CLOSED).without_voice()
    party.until("night")
    party[2].tap("act/", key=markup.keys_in(party[2].html())[0], to=1)
    party.next()
    assert (party.game.public.timer, party.game.idle) == ("pack", True)
    assert party.match.due - party.match.step_started == pytest.approx(drawn_lengths.call(party.scene, 60))


def test_a_tap_that_is_sent_again_is_played_once_however_busy_the_table_was(clock):
    party = Party().night().until("speech")

    def send(device, tap_id, path, **data):
        return device.post(party.judge.room_url + path, data, headers={"hx-request": "true", "x-tap": tap_id})

    left = time_left(party, clock)
    assert send(party.judge, "one", "clock/", do="extend").status_code == 204
    assert [send(party[2], "one", "clock/", do="extend").status_code for _ in range(2)] == [403, 403]
    assert send(party.judge, "one", "clock/", do="extend").status_code == 204
    assert time_left(party, clock) == left + 30

    party.until("vote")
    key = party[2].key("vote")
    assert send(party[2], "two", "act/", key=key, to=1).status_code == 204
    for number in range(50):
        send(party.judge, f"tap{number}", "clock/", do="extend")
    assert [send(party[2], tap_id, "act/", key=key, to=1).status_code for tap_id in ("two", "new")] == [204, 409]


@pytest.mark.parametrize("night", ["together", "in_turn"])
@pytest.mark.parametrize("debate", [{}, {"debate": "free"}])
@pytest.mark.slow
def test_players_read_no_limit_for_just_those_steps_that_have_no_clock(clock, night, debate):
    party = Party(host=True, rules={"night": night} | debate, timers=dict.fromkeys(TIMERS, 0))
    read = party[2].panel("board")
    cells = (markup.select(read, f".facts {tag}") for tag in ("dt", "dd"))
    stated = {label.text(strip=True): value.text(strip=True) for label, value in zip(*cells, strict=True)}
    met = set()
    while party.game.public.round < 2:
        if timer := TIMERS.get(party.game.public.timer):
            met.add(stated[timer] == "No limit")
            assert (stated[timer] == "No limit") == (party.match.deadline is None), timer
        party.next()
    assert True in met


def test_time_can_be_added_to_a_clock_that_ran_out_and_was_paused(clock):
    party = Party().night().until("vote")
    clock.wait(40)
    party.judge.tap("clock/", do="pause")
    assert markup.has(party.judge.html(), "[value=extend]:not([disabled])")


@pytest.mark.parametrize(("host", "is_listed"), [(False, True), (True, False)])
def test_with_eyes_closed_the_shortest_night_step_is_listed_only_where_a_judge_waits_for_it(clock, host, is_listed):
    party = Party(host=host, rules={"night": "in_turn"}, auto_advance=host)

    assert (TIMERS["night_minimum"] in party[2].panel("board")) == is_listed
