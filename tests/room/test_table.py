"""Taps during a game, from phones and from the judge, and the server's clock."""

import pytest

from games.room import live_games
from tests import markup
from tests.markup import keys_in
from tests.support.rooms import NINE, TOO_LATE, Party, refusal

pytestmark = pytest.mark.django_db


def deadline(device):
    return int(markup.value(device.html(), "data-deadline")) / 1000


def test_a_choice_is_saved_once_and_its_result_is_on_its_own_phone_alone():
    party = Party().until("night")
    key = party[3].key("check")
    party[3].tap("act/", key=key, to=1)
    assert "Saved" in party[3].reads()
    assert ["a wolf" in party[seat].reads().partition("You checked")[2] for seat in (3, 4)] == [True, False]
    assert TOO_LATE in refusal(party[3].send("act/", key=key, to=2))


@pytest.mark.parametrize(
    ("answer", "sentence"),
    [
        ({"to": 3}, "Seat 3 cannot be picked"),
        ({"to": [1, 2]}, "exactly one seat"),
        ({}, "exactly one seat"),
        ({"to": 99}, "Pick one of the seats"),
        ({"to": 1, "option": "left"}, "That option cannot be chosen"),
        ({"to": 1, "tentative": 1}, "Only the pack"),
    ],
)
def test_an_illegal_tap_gets_a_sentence_and_leaves_the_question_open(answer, sentence):
    party = Party().until("night")
    key, actions = party[3].key("check"), party.match.last_action
    assert sentence in refusal(party[3].send("act/", key=key, **answer))
    assert (party[3].key("check"), party.match.last_action) == (key, actions)


def test_nobody_acts_for_another_seat_or_for_the_judge():
    party = Party().until("night")
    for key in party[3].key("check"), party.judge.key("next"), party.judge.key("put_out", "corrections"):
        assert TOO_LATE in refusal(party[6].send("act/", key=key, to=1))
        for outsider in party.visitor(), party.spectator(key[-12:]):
            assert "no seat in this game" in refusal(outsider.send("act/", key=key, to=1), 403)


def test_a_wolfs_unconfirmed_pick_reaches_the_pack_alone():
    party = Party().until("night")
    before = party[6].html()
    party[1].act("kill", 6, tentative=1)
    assert "1 chose seat 6" in party[2].reads()
    assert party[6].html() == before


def test_the_judge_enters_a_show_of_hands():
    party = Party(rules={}).night()

    def hands(*voters, option=""):
        [key] = (key for key in keys_in(party.judge.html()) if key.count(".") == 1)
        return party.judge.send("hands/", key=key, to=voters, option=option)

    assert "Pick at least one" in refusal(hands())
    assert "cannot be chosen" in refusal(hands(1, option="x"))
    hands(1, 3)
    party.until("elect")
    assert "Seat 2 cannot be picked" in refusal(hands(4, 5, option=2))
    hands(4, 5, option=3)
    assert "has no vote: seats 1, 4" in refusal(hands(1, 4, 6, option=1))
    hands(2, option=1)
    hands(6, 7, option="abstain")
    assert "Seat 3 is elected sheriff" in party[1].reads()
    assert TOO_LATE in refusal(party.judge.send("hands/", key="", to=1, option=1))


def test_a_speaker_ends_his_own_turn():
    party = Party().night().until("speech")
    public = party.game.public
    party[public.speaker].act("end_speech")
    assert party.game.public.speaker == public.next_speaker


@pytest.mark.parametrize("by_judge", [False, True])
def test_a_self_destruct_comes_from_the_wolfs_phone_or_from_the_judges_page(by_judge):
    party = Party().night().until("speech")
    assert keys_in(party[6].panel("ability")) == []
    device, panel = (party.judge, "shouts") if by_judge else (party[1], "ability")
    device.tap("act/", key=device.key("1.self_destruct", panel), to=6)
    assert party.dead == {1}


def test_the_judge_sees_the_dawn_and_the_ending_before_the_table():
    party = Party().night(kill=6)
    assert "About to be announced: seat 6" in party.judge.reads()
    assert party.dead == set()
    party.night(kill=7).next()
    assert "The wolves win" in party.judge.reads()
    assert ("win" not in party[6].reads("?tv=1"), party.match.ending) == (True, None)
    party.next()
    assert "The wolves win" in party[6].reads()


def test_the_judge_shows_one_player_his_own_card_and_results_and_no_other():
    party = Party()
    assert "Witch" in party.judge.tap(party.seat_url(4, "card"))
    assert "Waiting for seats 1, 2, 3, 5, 6, 7" in party.judge.reads()
    party.until("night")[3].act("check", 1)
    card = party.judge.tap(party.seat_url(3, "card"))
    assert "You checked #1 🐑1 : a wolf." in markup.words(card)
    assert not any(secret in card for secret in ("Witch", "Hunter", "Teammates"))


def test_a_restart_loses_nothing(clock):
    party = Party(auto_advance=True).night(kill=6).until("vote")
    party[1].act("vote", 3)
    screens = [device.html() for device in (party[1], party[2], party.judge)]
    live_games.forget(party.match)
    assert [device.html() for device in (party[1], party[2], party.judge)] == screens
    live_games.forget(party.match)
    clock.wait(30)
    assert "Seat 3 has the most votes" in party[2].reads()


def test_the_judge_sees_who_is_offline_and_nobody_else_does(clock):
    party = Party()
    assert "offline" not in party[2].poll()
    clock.wait(10)
    party[5].poll()
    assert party.judge.poll()["offline"] == [1, 3, 4, 6, 7]
    clock.wait(10)
    assert party.judge.poll()["offline"] == [1, 2, 3, 4, 6, 7]


def test_an_expired_clock_waits_for_the_judge_until_she_lets_it_advance(clock):
    party = Party().night().until("speech")
    public = party.game.public
    clock.wait(600)
    assert party.game.public == public
    party.judge.tap("clock/", do="auto")
    assert party.game.public.speaker == public.next_speaker
    second = party.game.moment
    clock.wait(59)
    assert party.game.moment == second
    clock.wait(1)
    clock.wait(0)
    assert party.game.moment == second + 1


def test_the_judge_pauses_extends_and_resumes(clock):
    party = Party(auto_advance=True).night().until("speech")
    moment = party.game.moment
    clock.wait(20)
    party.judge.tap("clock/", do="extend")
    assert deadline(party[1]) == clock.now + 70
    party.judge.tap("clock/", do="pause")
    party.judge.tap("clock/", do="extend")
    clock.wait(600)
    assert markup.value(party[1].html(), "data-left") == "100000"
    party.judge.tap("clock/", do="resume")
    assert (deadline(party[1]), party.game.moment) == (clock.now + 100, moment)


def test_a_timer_that_is_off_has_no_clock(clock):
    party = Party(auto_advance=True, timers={"speech": 0}).night().until("speech")
    assert "This step has no clock" in refusal(party.judge.send("clock/", do="extend"))
    assert (markup.has(party[1].html(), "[data-deadline]"), party.match.due) == (False, None)


def test_a_night_step_lasts_its_minimum_and_waits_for_every_decoy(clock):
    party = Party(NINE).until("night")
    moment = party.game.moment

    def answer(seats):
        for seat in seats:
            while keys := keys_in(party[seat].html()):
                party[seat].tap("act/", key=keys[0], option="pass")

    answer(range(1, 10))
    clock.wait(7)
    assert party.game.moment == moment
    clock.wait(13)
    answer(range(1, 9))
    clock.wait(20)
    assert party.game.moment == moment + 1
    party.judge.act("pass_decoys")
    assert party.step == "dawn"
