"""With a beginner at the table, the first night and day wait for people."""

import pytest

from games.room.clocks import deadlines, drawn_lengths, patience
from games.room.live.room_transaction import changing
from tests import markup
from tests.room.test_clock import EYES_CLOSED, over_seeds
from tests.support.rooms import NINE, Party
from tests.voice.test_voice import facts

pytestmark = pytest.mark.django_db

AGES = 1000


def say_new(party, is_new=True):
    with changing(party.code) as scene:
        scene.seated[7].update(is_new=is_new)
    return party


def asked(party):
    return [prompt for prompt in party.game.prompts() if prompt.seat and not prompt.interrupt]


def answer(party, prompt):
    choice = {"option": "pass"} if prompt.may_pass else {"to": prompt.candidates[: prompt.most]}
    if prompt.verb.key in ("kill", "vote", "elect", "run"):
        choice = {"to": prompt.candidates[-1:]} if prompt.most else {"option": "yes" if prompt.seat < 3 else "pass"}
    elif prompt.options and not prompt.may_pass:
        choice["option"] = prompt.options[0]
    party[prompt.seat].tap("act/", key=party.key(prompt.seat, prompt.verb.key), **choice)


@pytest.mark.parametrize("night", ["together", "in_turn"])
@pytest.mark.slow
def test_no_question_of_the_first_round_runs_out_and_every_other_step_ends_by_itself(clock, night):
    party, waited = say_new(Party(NINE, host=True, rules={"night": night})).without_voice().until("night"), set()
    while party.game.public.round == 1:
        moment, was_asked = party.game.moment, bool(asked(party))
        while party.game.moment == moment and (prompts := asked(party)):
            if len(prompts) == 1:
                clock.wait(AGES)
                assert party.game.moment == moment
                assert "No rush" in party[6].reads()
                assert not markup.has(party[6].html(), "[data-deadline]")
                waited.add(party.step)
            answer(party, prompts[0])
        if party.game.moment == moment:
            clock.wait(AGES)
        assert party.game.moment > moment, (party.step, was_asked)
    assert waited >= {"night", "run", "campaign", "elect", "pause_death", "last_words", "speech", "vote"}
    moment = party.game.moment
    assert markup.has(party[6].html(), "[data-deadline]")
    clock.wait(AGES)
    assert party.game.moment > moment


def test_the_host_can_skip_and_a_long_wait_points_to_that_on_every_screen(clock):
    party = say_new(Party(host=True)).night().until("vote")
    for device, query in (party[1], ""), (party[2], ""), (party.visitor(), "?tv=1"):
        shown_from = int(markup.value(device.html(query), "data-shown-from"))
        assert shown_from == 1000 * (clock.now + 30 + patience.LONG_WAIT)
    assert facts(party.judge)["deadline"] is None  # So nothing chimes.
    assert party.next().step != "vote"


def test_saying_so_counts_at_once_and_taking_it_back_from_the_next_step(clock):
    party = Party(host=True).night().until("speech")
    speaker = party.game.public.speaker
    clock.wait(59)
    assert "No rush" in say_new(party)[2].reads()
    say_new(party, False)
    clock.wait(AGES)
    assert party.game.public.speaker == speaker
    party[speaker].act("end_speech")
    assert markup.has(party[2].html(), "[data-deadline]")


@pytest.mark.parametrize(("victim", "waits"), [(7, True), (6, False)])
def test_after_the_first_day_only_a_beginners_own_exit_waits(clock, victim, waits):
    party = say_new(Party(host=True)).night().until("night")
    for wolf in 1, 2:
        party[wolf].act("kill", victim)
    while party.game.public.speaker != victim:
        party.next()
    moment = party.game.moment

    clock.wait(11)

    assert party.step.is_pause == (party.game.moment == moment) == waits


def test_a_watcher_who_is_new_and_a_judge_who_leads_change_nothing(clock):
    hosted = Party(host=True).night().until("vote")
    hosted.spectator()
    with changing(hosted.code) as scene:
        scene.waiting[0].update(is_new=True)
    for party in hosted, say_new(Party()).night().until("vote"):
        assert markup.has(party[2].html(), "[data-deadline]")


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_late_answer_with_eyes_closed_still_leaves_time_to_read_its_result(clock, is_paused):
    party = say_new(Party(host=True, rules=EYES_CLOSED)).with_voice().until("night").next()
    reminder = facts(party.judge)["reminder"]
    assert [line["text"] for line in reminder["lines"]] == ["Seer, open your eyes.", "Whom do you want to check?"]
    clock.wait(200)
    top = party[6].html()
    party[3].act("check", 1)
    assert party[6].html() == top
    for wish in ("pause", "resume") * is_paused:
        party.judge.tap("clock/", do=wish)
        clock.now += 50 * (wish == "pause")
    assert party.match.due - clock.now == pytest.approx(deadlines.SECONDS_TO_READ)


def test_a_call_with_no_question_can_outlast_its_clock_as_a_slow_beginners_does(clock):
    party = say_new(Party(host=True, rules=EYES_CLOSED)).without_voice().until("night").next().next()
    assert party.game.idle  # The pack killed nobody, so the witch has nobody to save.
    lengths = over_seeds(party, lambda scene: drawn_lengths.call(scene, 30))
    assert 55 < max(lengths) < 30 + patience.LONG_WAIT
    party.match.update(seed=lengths.index(max(lengths)))
    party.judge.tap("clock/", do="resume")
    assert party.match.due - party.match.step_started == pytest.approx(max(lengths))
