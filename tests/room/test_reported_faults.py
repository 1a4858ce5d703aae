"""Faults that users of other judging apps have reported."""

import pytest
from django.db import connection

from games.room import live_games
from games.room.live import push
from tests import markup
from tests.markup import keys_in
from tests.support.rooms import NINE, TOO_LATE, Party, refusal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("night", ["together", "in_turn"])
def test_a_second_wolfs_confirmation_neither_skips_the_seer_nor_overwrites_the_kill(night):
    party = Party(rules={"sheriff": False, "night": night}).until("night")
    keys, moment = [party[wolf].key("kill") for wolf in (1, 2)], party.game.moment
    for wolf, key in enumerate(keys, 1):
        party[wolf].tap("act/", key=key, to=6)
    for wolf, key in enumerate(keys, 1):
        assert TOO_LATE in refusal(party[wolf].send("act/", key=key, to=7))
    assert party.game.moment == moment
    if night == "in_turn":
        party.next()
    party[3].act("check", 1)
    assert party.night().next().dead == {6}


def test_a_double_tap_on_next_advances_one_step():
    party = Party().night().until("speech")
    key, second = party.judge.key("next"), party.game.public.next_speaker
    party.judge.tap("act/", key=key)
    assert TOO_LATE in refusal(party.judge.send("act/", key=key))
    assert party.game.public.speaker == second


def test_a_delayed_ballot_is_not_counted_in_the_revote():
    party = Party().night().until("vote")
    delayed = party[5].key("vote")
    party[1].act("vote", 6)
    party[2].act("vote", 7)
    party.next().until("vote")
    assert "did not count" in refusal(party[5].send("act/", key=delayed, to=6))
    party[1].act("vote", 7)
    assert "Seat 7 has the most votes" in party.next()[5].reads()


def test_a_sheriff_shot_by_the_hunter_is_asked_for_the_badge():
    party = Party(NINE, rules={}).night(kill=5).correct("set_badge", 3).until("pause_death")
    party[5].act("shoot", 3)
    party.until("badge")[3].act("badge", 4)
    assert "The badge goes to seat 4" in party[1].panel("log")


@pytest.mark.parametrize("by", ["the clock", "the judge"])
def test_an_offline_sheriff_does_not_hold_up_the_game(clock, by):
    party = Party(NINE, rules={}, auto_advance=by == "the clock").night().correct("set_badge", 3)

    def give_up_on(step):
        party.until(step)
        assert keys_in(party[3].html())
        clock.wait(150) if by == "the clock" else party.judge.act("next")
        assert party.step != step

    give_up_on("order")
    give_up_on("closing_speech")
    party.correct("put_out", 3)
    give_up_on("badge")
    assert "The badge is torn up" in party[1].reads()


def test_a_paused_timer_stays_paused_after_a_reconnect_and_no_update_restarts_it(clock, wires):
    party = Party(auto_advance=True).night().until("vote")
    deadline = str(round((clock.now + 30) * 1000))
    clock.wait(10)
    party[1].act("vote", 3)
    assert markup.value(party[2].html(), "data-deadline") == deadline
    party.judge.tap("clock/", do="pause")
    clock.wait(100)
    party[2].act("vote", 3)
    live_games.forget(party.match)
    assert markup.value("".join(wires.connect(party[3]).regions().values()), "data-left") == "20000"
    party.judge.tap("clock/", do="resume")
    clock.wait(19)
    assert party.step == "vote"
    clock.wait(1)
    assert party.step != "vote"


@pytest.mark.django_db(transaction=True)
def test_a_push_goes_out_only_after_the_commit(monkeypatch):
    party, stored = Party(), []

    def look_from_another_connection(code, message):
        other = connection.copy()
        with other.cursor() as cursor:
            cursor.execute("SELECT last_action FROM games_match")
            stored.append(cursor.fetchone()[0])
        other.close()

    monkeypatch.setattr(push, "send", look_from_another_connection)
    party.next()
    refusal(party[1].send("act/", key="stale"))
    assert stored == [1]
