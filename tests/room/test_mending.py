"""Undo, corrections, and a match that no longer replays."""

import pytest

from games.models import Action
from games.room import live_games
from games.scoring import scores
from tests import markup
from tests.markup import words
from tests.support.rooms import JUDGE_ONLY, NINE, TOO_LATE, Party, refusal

pytestmark = pytest.mark.django_db

WARNING = "Players have already seen something"


def points(party):
    return sum(standing.score.points for standing in scores.rows(party.room))


def test_undo_labels_each_step_and_warns_once_a_secret_has_been_shown():
    party = Party(NINE).until("night")
    party[8].act("guard", 6)
    assert "Seat 8 · Protect · seat 6" in words(party.judge.panel("undo"))
    assert WARNING not in party.judge.panel("undo")
    party[3].act("check", 1)
    assert party.judge.panel("undo").count(WARNING) == 3


def test_undo_reaches_the_phone_and_makes_the_old_key_stale(wires):
    party = Party().until("night")
    key = party[3].key("check")
    party[3].act("check", 1)
    socket, [first, *_earlier] = wires.connect(party[3]), party.undo_steps()
    socket.take()
    party.undo()
    assert "Whom do you check?" in socket.reads()
    assert "You checked" not in party[3].reads()
    assert TOO_LATE in refusal(party[3].send("act/", key=key, to=2))
    assert "already been taken back" in refusal(party.judge.send("undo/", **party.undoing(first)))
    party[3].act("check", 2)


def test_undo_goes_back_any_number_of_steps_but_not_past_the_deal():
    party = Party().night(kill=6).until("vote")
    party.undo(len(party.undo_steps()))
    assert (party.step, party.dead, party.undo_steps()) == ("deal", set(), [])
    assert "already been taken back" in refusal(party.judge.send("undo/", **party.undoing(0)))
    assert party.night(kill=7).next().dead == {7}


def test_undoing_a_step_that_ended_by_itself_pauses_instead_of_repeating_it(clock):
    party = Party(auto_advance=True).night(kill=6).until("pause_death")
    party[6].act("wait", 1)
    clock.wait(10)
    assert "The step ended by itself" in party.judge.panel("undo")
    party.undo()
    clock.wait(60)
    assert (party.step, party.match.paused) == ("pause_death", True)


def test_a_finished_game_reopens_and_gives_its_points_back():
    party = Party().night().end("good")
    party.judge.tap("mvp/", number=3)
    assert points(party) == 5 * 3 + 1
    party.undo()
    assert (party.step, points(party), party.match.mvp) == ("dawn", 0, None)
    assert party.visitor().open(party.match.get_absolute_url()).status_code != 200
    assert points(party.end("wolves")) == 2 * 3


def test_a_game_reopens_from_the_lobby_with_everyone_back_in_his_place():
    party = Party().night().end()
    names = party.names
    party.judge.tap("again/")
    party[2].tap("leave/")
    late = party.visitor()
    late.tap("sit/", name="Late", number=2)
    party.judge.tap(party.seat_url(1, "move"), number=3)
    party.judge.tap(party.seat_url(7, "judge"), name="Judge")
    party[7].tap("undo/", **party.undoing(party.match.last_action))
    assert party.names == names
    assert "You are watching" in late.reads()
    assert refusal(party[7].ask_for("corrections"), 403) == JUDGE_ONLY
    assert party.next().step == "speech"


def test_the_next_deal_ends_the_chance_to_reopen():
    party = Party().night().end()
    last = party.undo_steps()[0]
    party.judge.tap("again/")
    party.judge.tap("deal/")
    assert "already been taken back" in refusal(party.judge.send("undo/", **party.undoing(last)))
    assert points(party) == 15


def test_put_out_and_bring_back_are_told_to_the_table():
    party = Party().night().until("speech").correct("put_out", 6)
    assert party.dead == {6}
    assert party.correct("bring_back", 6).dead == set()
    log = party[1].panel("log")
    assert "The judge puts seat 6 out." in log
    assert "The judge brings seat 6 back." in log


def test_a_player_put_out_at_night_leaves_at_dawn():
    party = Party().until("night").correct("put_out", 6)
    assert party.dead == set()
    assert party.night().dead == {6}


def test_the_badge_is_moved_and_torn():
    party = Party(rules={}).night().correct("set_badge", 4)
    assert [seat.seat for seat in party.game.public.seats if seat.sheriff] == [4]
    party.correct("set_badge")
    assert "There is no sheriff in this game" in party[1].reads()


def test_the_floor_is_given_and_the_game_goes_on_where_it_was():
    party = Party().night().until("vote")
    party[1].act("vote", 3)
    party.correct("give_floor", 5)[5].act("end_speech")
    assert markup.value(party[1].html(), "data-cast") == "3"
    party[2].act("vote", 3)


def test_a_restarted_vote_forgets_its_ballots_and_their_keys():
    party = Party().night().until("vote")
    party[1].act("vote", 3)
    delayed = party[2].key("vote")
    party.correct("restart_vote")
    assert "did not count" in refusal(party[2].send("act/", key=delayed, to=3))
    party[1].act("vote", 4)
    assert "Seat 4 has the most votes" in party.next()[1].reads()


@pytest.mark.parametrize(("winner", "line", "earned"), [("wolves", "The wolves win", 6), ("abandoned", "abandoned", 0)])
def test_the_judge_ends_a_game(winner, line, earned):
    party = Party().until("night").end(winner)
    assert line in party[1].reads()
    assert points(party) == earned
    assert "No game is being played" in refusal(party[1].send("act/", key="x"))


def test_a_correction_with_nobody_picked_changes_nothing():
    party = Party().night()
    before = party.match.last_action
    for verb in "put_out", "give_floor", "end":
        refusal(party.judge.send("act/", key=party.judge.key(verb, "corrections")))
    assert party.match.last_action == before


@pytest.fixture(params=["other events", "a refused command", "a retired verb"])
def stopped(request):
    """As after an update whose rules play the pack's kill differently."""
    party = Party(auto_advance=True).night(kill=6).until("speech")
    changes = {
        "other events": {"events": []},
        "a refused command": {"command": {"verb": "kill", "to": [17]}},
        "a retired verb": {"command": {"verb": "gone", "seat": 1}},
    }
    Action.objects.filter(command__verb="kill").update(**changes[request.param])
    live_games.forget(party.match)
    return party


def test_a_match_that_no_longer_replays_stops_and_can_be_rewound(clock, stopped):
    party = stopped
    clock.wait(600)
    assert ["This game is stopped" in device.reads() for device in (party.judge, party[1])] == [True, True]
    assert ["Rewind" in device.reads() for device in (party.judge, party[1])] == [True, False]
    assert "This game is stopped" in refusal(party.judge.send("act/", key=party.key(0, "next")))
    party.judge.tap("rewind/")
    assert TOO_LATE in refusal(party.judge.send("rewind/"))
    assert party.night(kill=7).next().dead == {7}


def test_a_match_that_no_longer_replays_can_be_abandoned(stopped):
    stopped.judge.tap("abandon/")
    assert "The game is abandoned" in stopped[1].reads()
    stopped.judge.tap("again/")
