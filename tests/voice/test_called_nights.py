"""A closed-eyed night with no judge is always called: the sound check, a voice that is lost, and going on without."""

import json

import pytest

from games.room.clocks import drawn_lengths, lost_time
from games.room.live import background_jobs
from games.voice import speaking_device
from tests import markup
from tests.bench.pace import night_with_no_judge
from tests.room.test_clock import EYES_CLOSED, _a_server_that_has_just_started, over_seeds, run  # noqa: F401
from tests.support.rooms import Party, refusal, with_bots
from tests.voice.test_voice import facts, lines

pytestmark = pytest.mark.django_db

GREETING = "This device will speak for the judge."
CHECK, MISSED = "Can you hear", "Waiting for the voice"
TV = "?tv=1"


def region(device, name="voice_prompt", query=""):
    return device.regions(query)[name]


def get_ready(party):
    for phone in party.phones.values():
        phone.act("seen")
    return party


def pass_time(clock, seconds, *heard):
    for _ in range(seconds):
        run(clock, 1, *heard)
        background_jobs.announce_standstills()


def deal_again(party):
    party.judge.tap("abandon/")
    party.judge.tap("again/")
    party.judge.tap("deal/")
    return party


@pytest.fixture
def dealt(clock):
    party = Party(host=True, rules=EYES_CLOSED, dealt=False)
    party.judge.tap("deal/")
    return party


@pytest.fixture
def called(clock, wires):
    """The host's phone has just called the seer."""
    party = Party(host=True, rules=EYES_CLOSED).with_voice().until("night").next()
    party.voice = wires.connect(party.judge), "speaking"
    pass_time(clock, 1, party.voice)
    return party


@pytest.fixture
def stopped(called, clock):
    pass_time(clock, lost_time.STANDS_AFTER)
    return called


def test_the_deal_gives_the_voice_to_the_hosts_phone_and_night_waits_for_her_sound_check(dealt, clock, wires):
    assert speaking_device.of(dealt.room).cookie_hash == dealt.room.judge.cookie_hash
    assert "Sound check" in dealt.judge.reads()
    assert region(dealt[2]) == ""
    refusal(dealt.judge.send("voice/", do="heard"))

    dealt.judge.tap("voice/", do="here", page="one")
    voice = wires.connect(dealt.judge), "speaking"
    assert lines(dealt.judge)[0] == GREETING
    assert CHECK in dealt.judge.reads()
    get_ready(dealt)
    pass_time(clock, 20, voice)
    assert dealt.step == "deal"
    assert "Waiting for the sound check" in dealt[2].reads()

    said = {line["id"] for line in facts(dealt.judge)["lines"]}
    dealt.judge.tap("voice/", do="again")
    assert said.isdisjoint(line["id"] for line in facts(dealt.judge)["lines"])
    for device in dealt[2], dealt.visitor():
        refusal(device.send("voice/", do="heard"), 403)
    for _twice in range(2):
        dealt.judge.tap("voice/", do="heard")
    pass_time(clock, 12, voice)
    assert (dealt.step, region(dealt.judge), region(dealt[2])) == ("night", "", "")


def test_skipping_the_deal_does_not_start_a_silent_night(dealt, clock):
    moment = dealt.until("night").game.moment
    clock.wait(600)
    assert dealt.game.moment == moment
    assert "Waiting for the sound check" in dealt[2].reads()


def test_one_check_serves_the_room_until_another_page_speaks(called):
    assert region(deal_again(called).judge) == ""
    called.judge.tap("voice/", do="here", page="one")
    assert region(called.judge) == ""
    called.judge.tap("voice/", do="here", page="two")
    assert CHECK in called.judge.reads()


def test_a_tv_that_never_took_the_voice_loses_it_at_the_deal_and_one_that_did_is_checked(clock):
    party = Party(host=True, rules=EYES_CLOSED, dealt=False)
    party.judge.tap("voice/", do="tv")
    party.judge.tap("deal/")
    assert facts(party.judge)["voice"] == {"isTv": False, "page": ""}
    party.judge.tap("voice/", do="tv")
    tv = party.visitor()
    tv.tap("voice/", do="here", page="big", tv="true")
    assert "Can you hear the TV?" in deal_again(party).judge.reads()
    refusal(tv.send("voice/", do="heard"), 403)


def test_a_speaker_that_has_gone_since_the_last_game_is_missed_at_the_deal(called, clock, wires):
    deal_again(called)
    pass_time(clock, 20, wires.connect(called[2]))
    assert (MISSED in called.judge.reads(), region(called[2])) == (True, "")
    pass_time(clock, 20, wires.connect(get_ready(called)[2]))
    assert called.step == "deal"
    called[2].tap("voice/", do="here", page="two")
    assert CHECK in called[2].reads()
    called[2].tap("voice/", do="heard")
    pass_time(clock, 15, (wires.connect(called[2]), "speaking"))
    assert called.step == "night"


def test_a_party_with_eyes_open_and_solo_practice_get_no_voice_and_no_word(clock):
    for party in Party(host=True), with_bots(range(2, 8), host=True, rules=EYES_CLOSED):
        assert (party.room.voice, region(party.judge)) == (None, "")
    party.judge.act("seen")
    for _ in range(3):
        clock.wait(3)
    assert party.step == "night"


def test_every_screen_says_alike_that_the_night_waits_for_the_voice(called, clock, wires):
    sockets = [wires.connect(called[seat]) for seat in range(2, 8)]
    for socket in sockets:
        socket.take()
    called[3].act("check", 1)
    sockets[1].take()
    pass_time(clock, lost_time.STANDS_AFTER - 2)
    assert [socket.take() for socket in sockets] == [[]] * 6
    pass_time(clock, 1)
    [frame] = {tuple(socket.take()) for socket in sockets}
    assert MISSED in json.loads(frame[0])["regions"][-1][2]
    assert "Waiting" in region(called[2], "top")
    assert not markup.has(region(called[2], "top"), "[data-deadline]")
    for device, query, may_take in (called.visitor(), TV, True), (called.visitor(), "", False), (called[2], "", True):
        assert MISSED in device.reads(query)
        assert markup.has(region(device, query=query), "[data-voice=here]") == may_take
    version = called.room.version
    pass_time(clock, 5)
    assert called.room.version == version


@pytest.mark.parametrize("has_answered", [False, True])
def test_a_players_phone_takes_up_the_voice_and_the_call_is_made_afresh(called, clock, wires, has_answered):
    if has_answered:
        called[3].act("check", 1)
    pass_time(clock, 100)
    called[5].tap("voice/", do="here", page="five")
    assert lines(called[5]) == ["Everyone, close your eyes.", "Seer, open your eyes.", "Whom do you want to check?"]
    assert facts(called[5]) == facts(called.visitor(), TV)
    assert called.match.deadline == called.match.voice_until + 30
    assert (region(called[2]), region(called[2], "sound")) == ("", "")
    refusal(called[6].send("voice/", do="here", page="six"), 403)
    moment = called.game.moment
    pass_time(clock, 40, (wires.connect(called[5]), "speaking"))
    assert called.game.moment > moment
    assert "Sound check" in deal_again(called).judge.reads()
    assert region(called[5], "sound") == ""


def test_the_speaker_that_comes_back_calls_again_too(stopped, clock):
    pass_time(clock, 1, stopped.voice)
    assert (lines(stopped.judge)[0], region(stopped[2])) == ("Everyone, close your eyes.", "")


def test_a_tv_can_take_up_the_voice_and_any_player_can_take_it_from_that_tv(stopped):
    stranger = stopped.visitor()
    for device in stranger, stopped.spectator():
        refusal(device.send("voice/", do="here", page="x"), 403)
    stranger.tap("voice/", do="here", page="big", tv="true")
    assert "A TV has taken over" in stopped[2].reads()
    assert "A TV has taken over" not in stopped.next()[2].reads()
    assert "A TV has taken over" in stopped.night().until("night")[2].reads()
    refusal(stopped.visitor().send("voice/", do="here", page="y", tv="true"), 403)
    stopped[2].tap("voice/", do="here", page="two")
    for wish in "here", "wait":
        refusal(stranger.send("voice/", do=wish, page="big", tv="true", ms=9000), 403)


def test_a_paused_game_does_not_give_its_voice_away(called, clock):
    called.judge.tap("clock/", do="pause")
    pass_time(clock, 20)
    assert region(called[2]) == ""
    refusal(called[2].send("voice/", do="here", page="two"), 403)


def test_a_tv_that_is_chosen_at_night_and_never_answers_stops_the_night(called, clock):
    moment = called.game.moment
    called.judge.tap("voice/", do="tv")
    assert "Waiting for the TV" in called[2].reads()
    pass_time(clock, 40, called.voice)
    assert (called.game.moment, MISSED in called[2].reads()) == (moment, True)


def test_once_eyes_are_open_the_day_no_longer_needs_the_voice(clock, wires):
    party = Party(host=True, rules={"night": "in_turn"}).with_voice().night()
    pass_time(clock, int(party.match.step_started - clock.now) + 3, (wires.connect(party.judge), "speaking"))
    phone = wires.connect(party[2])
    pass_time(clock, 12, phone)
    assert (party.step, region(party[2])) == ("run", "")
    pass_time(clock, 30, phone)
    assert party.step != "run"


def test_whoever_watches_a_table_that_has_gone_silent_sees_no_countdown(clock, wires):
    party = Party(host=True).night().until("vote")
    phone, watcher = wires.connect(party[2]), party.visitor()
    pass_time(clock, 1, phone)
    pass_time(clock, 10)
    assert ("Waiting" in region(watcher, "top"), region(watcher)) == (True, "")
    pass_time(clock, 1, phone)
    assert markup.has(region(watcher, "top"), "[data-deadline]")


def test_with_no_voice_every_phone_shows_each_call_for_the_rest_of_that_game(stopped, clock, wires):
    refusal(stopped[2].send("voice/", do="off"), 403)
    stopped.without_voice()
    [veil] = {region(phone, "veil") for phone in stopped.phones.values()}
    assert markup.words(veil, "[data-caption] b") == "Seer, open your eyes."
    assert markup.has(stopped[2].open().text, "[data-caption]")
    pass_time(clock, 34, wires.connect(stopped.judge))
    assert "Witch, open your eyes." in region(stopped[2], "veil")
    assert "Witch, open your eyes." in region(stopped.next()[2], "veil")
    assert "Sound check" in deal_again(stopped).judge.reads()


def test_the_table_is_told_when_the_host_gives_up_the_sound_check(dealt, clock):
    assert "No voice in this game" in get_ready(dealt.without_voice())[2].reads()
    clock.wait(4)
    assert dealt.step == "night"


def test_with_no_voice_a_player_can_bring_one_in_when_the_hosts_phone_dies(stopped, clock):
    stopped.without_voice()
    pass_time(clock, 10)
    assert "Waiting for the host's phone" in stopped[2].reads()
    stopped[2].tap("voice/", do="here", page="two")
    assert not markup.has(stopped[3].html(), "[data-caption], [data-awaited]")


def test_on_night_one_any_call_can_last_any_time_but_three_share_one_clocks_spare_time(clock):
    party, calls = Party(host=True, rules=EYES_CLOSED).until("night"), []
    for _call in "seer", "antidote", "poison":
        calls.append(over_seeds(party.next(), lambda scene: drawn_lengths.call(scene, 30)))
        assert {int(length) // 4 for length in calls[-1]} == set(range(2, 8))
        assert 30 in calls[-1]
    assert max(map(sum, zip(*calls, strict=True))) == 50


def test_the_longest_first_night_of_the_standard_board_is_within_two_minutes_in_mandarin(clock, monkeypatch):
    """One call takes all the spare time. No draw gives more, as the test above shows."""
    for place in range(drawn_lengths.SHARING):
        monkeypatch.setattr(drawn_lengths, "_share_of_spare_time", lambda _m, public, at=place: public.at % 3 == at)
        assert 115 < night_with_no_judge(clock, 1, "zh-hans") <= 120
