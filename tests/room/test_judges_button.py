"""The judge sees every real question that is left, and her button says what going on would cost."""

import pytest

from tests import markup
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db
EYES_CLOSED = {"sheriff": False, "night": "in_turn"}


def button(party):
    return markup.words(party.judge.html(), "[data-next] > :not(.when-pending)")


def aside(party):
    return markup.words(party.judge.html(), ".aside")


def second_half(party):
    party.until("night").next()
    assert "Second half" in party.judge.reads()
    return party


def test_questions_behind_a_decoy_are_shown_and_named_on_the_button():
    party = second_half(Party(NINE))
    assert "Only decoys" not in party.judge.reads()
    assert "No answer from seat 3: no check" in button(party)
    assert "No answer from seat 4: no poison" in button(party)
    assert "No answer from seat 8: nobody is guarded" in button(party)


def test_the_judge_enters_a_question_behind_a_decoy_with_one_tap_that_one_undo_takes_back():
    party = second_half(Party())
    party.judge.act("poison", 1)
    assert "poison" not in button(party)
    assert party.undo()[4].key("suspect")
    party.judge.act("poison", 2)
    assert party.until("speech").dead == {2}


def test_a_refused_entry_leaves_the_decoy_before_it_open():
    party = second_half(Party())
    decoy = party[4].key("suspect")
    refusal(party.judge.send("act/", key=party.judge.key("poison"), to=[1, 2]))
    assert party[4].key("suspect") == decoy


def test_a_phone_cannot_reach_past_its_decoy():
    party = second_half(Party())
    refusal(party[4].send("act/", key=party.judge.key("poison"), to=1))


def test_the_button_says_what_the_packs_unconfirmed_picks_would_do_and_what_can_wait():
    party = Party().until("night")
    assert "The pack has not confirmed: nobody is attacked" in button(party)
    assert "seat 3: “Check” is asked again in the next step" in button(party)
    party[1].act("kill", 6, tentative="1")
    assert "“Kill” is settled as seat 6" in button(party)


def test_the_button_names_a_shot_a_badge_and_ballots():
    party = Party(rules={}).night(kill=5).correct("set_badge", 5).until("pause_death")
    assert "No answer from seat 5: no shot" in button(party)
    assert "the badge will be torn" in button(party.until("badge"))
    party.until("vote")[1].act("vote", 2)
    assert "No answer from the rest: counted as abstaining" in button(party)
    assert "Waiting for seats 2, 3, 4, 6, 7" in party.judge.reads()


def test_the_timeline_and_the_debrief_tell_no_answer_from_a_pass():
    party = Party().until("night")
    party[3].act("check", option="pass")
    timeline = party.until("dawn").judge.html()
    debrief = party.end().judge.open(party.match.get_absolute_url()).text
    for html, seer, witch in (timeline, "Seat 3", "Seat 4"), (debrief, "🐑3 (3)", "🐑4 (4)"):
        assert f"{seer} passes (Check)." in markup.words(html)
        assert f"{witch} did not answer (Poison)." in markup.words(html)
        assert f"{witch} passes" not in markup.words(html)


def test_a_confirmed_entry_ends_its_call_unless_there_is_a_result_to_signal():
    party = Party(rules=EYES_CLOSED).until("night")
    assert not markup.has(party.judge.html(), "[data-follows]")
    party.judge.act("kill", 6)
    assert markup.has(party.judge.html(), "[data-follows]")
    party.next().judge.act("check", 1)
    assert not markup.has(party.judge.html(), "[data-follows]")
    party.next().judge.act("save", option="yes")
    assert markup.has(party.judge.html(), "[data-follows]")


def test_the_judge_is_told_why_the_witch_has_no_save():
    def at_the_antidote(kill):
        party = Party(rules=EYES_CLOSED).until("night")
        party.judge.act("kill", *kill, option="" if kill else "pass")
        return party.next().next()

    assert "may not save herself" in aside(at_the_antidote([4]))
    assert "nobody to save" in aside(at_the_antidote([]))
    party = at_the_antidote([6])
    party.judge.act("save", option="yes")
    assert "one potion a night" in aside(party.next())
    party.until("vote").until("night").next().next()
    assert "has used the antidote" in aside(party)


@pytest.mark.parametrize(("verb", "signal"), [("kill", "may act now: Shoot"), ("poison", "may not act now (Hunter")])
def test_the_judge_is_told_whether_a_dead_hunter_may_shoot(verb, signal):
    party = Party().until("night")
    (party if verb == "kill" else party.next()).judge.act(verb, 5)
    assert f"Seat 5 {signal}" in aside(party.until("pause_death"))


def seconds_to_wait(party):
    return int(markup.value(party.judge.html(), "data-earliest")) / 1000 - party.match.step_started


@pytest.mark.slow
def test_a_call_with_nothing_to_enter_is_never_shorter_than_a_living_roles_and_often_longer():
    def seers_call(seed, is_alive):
        party = Party(rules=EYES_CLOSED, seed=seed)
        if not is_alive:
            party.correct("put_out", 3).until("dawn").until("vote")
        else:
            party.until("vote")
        return seconds_to_wait(party.until("night").next())

    pairs = [(seers_call(seed, True), seers_call(seed, False)) for seed in range(3)]
    assert all(3.9 < living <= dead + 0.01 <= 30.1 for living, dead in pairs)
    assert any(dead > living + 1 for living, dead in pairs)


def test_a_shots_status_is_shown_for_as_long_whether_or_not_the_hunter_lives():
    party = Party(rules=EYES_CLOSED | {"shot_status": True})

    def hunters_call():
        party.until("night")
        while "Hunter" not in markup.words(party.judge.html(), "h1"):
            party.next()
        return round(seconds_to_wait(party)), "thumb up" in aside(party)

    assert hunters_call() == (10, True)
    party.until("vote").correct("put_out", 5)
    assert hunters_call() == (10, False)
