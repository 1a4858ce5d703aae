"""An undo takes back exactly what its list says, and the table is told what it needs to play on."""

import pytest

from tests import markup
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db
EYES_CLOSED = {"sheriff": False, "night": "in_turn"}


def show_hands(party, voters, option):
    party.judge.tap("hands/", key=markup.value(party.judge.html(), "data-key"), to=voters, option=option)


def ballots(party):
    return {answer.seat: answer.to for answer in party.game.view_for(0).secrets.answers}


def listed(party):
    return [markup.words(step.html) for step in markup.select(party.judge.panel("undo"), ".step")]


def script(party):
    return [line.text(strip=True) for line in markup.select(party.judge.html(), ".script p")]


def test_a_show_of_hands_is_one_step():
    party = Party().until("vote")
    show_hands(party, [1, 2], 5)
    show_hands(party, [3, 4, 6], 5)
    assert "Seats 3, 4, 6 · Vote · seat 5" in listed(party)[0]
    assert "Seats 1, 2 · Vote · seat 5" in listed(party)[1]
    assert ballots(party.undo()) == {1: (5,), 2: (5,)}


def test_a_ballot_that_arrived_after_the_list_was_drawn_is_not_taken_back_unseen():
    party = Party().until("vote")
    show_hands(party, [1, 2], 5)
    picked = markup.fields(party.judge.panel("undo"))
    party[3].act("vote", 1)
    assert "nothing was taken back" in refusal(party.judge.send("undo/", **picked))
    assert ballots(party).keys() == {1, 2, 3}
    party.judge.tap("undo/", **markup.fields(party.judge.panel("undo")))
    assert ballots(party).keys() == {1, 2}


def test_a_decoy_answered_meanwhile_does_not_hold_up_an_undo():
    party = Party().until("night")
    party[3].act("check", 1)
    picked = markup.fields(party.judge.panel("undo"))
    party[6].act("suspect", 1)
    party.judge.tap("undo/", **picked)
    assert party[3].key("check")


def test_an_entry_and_the_next_that_followed_by_itself_are_one_step():
    party = Party(rules=EYES_CLOSED).until("night")
    party.judge.act("kill", 6)
    party.judge.act("next", same_tap="1")
    assert "Kill · seat 6" in listed(party)[0]
    assert party.undo().judge.key("kill")


def test_a_phones_answer_is_never_folded_into_the_judges_next():
    party = Party(rules=EYES_CLOSED).until("night").next()
    party[3].act("check", 1)
    party.judge.act("next", same_tap="1")
    assert "Seat 3 · Check" in listed(party)[1]


@pytest.mark.parametrize("ending", ["the last wolf confirms", "the judge enters it", "the judge moves on"])
def test_an_undone_kill_does_not_kill_through_a_pick_that_was_never_confirmed(ending):
    party = Party(("werewolf", "seer", "guard", "villager", "villager", "villager")).until("night")
    party[1].act("kill", 6, tentative="1")
    if ending == "the last wolf confirms":
        party[1].act("kill", 6)
    elif ending == "the judge enters it":
        party.judge.act("kill", 6)
    else:
        party.next()
    assert party.undo().until("speech").dead == set()


def test_undoing_somebody_elses_answer_leaves_the_packs_picks_alone():
    party = Party().until("night")
    party[1].act("kill", 6, tentative="1")
    party[3].act("check", 1)
    assert party.undo().until("speech").dead == {6}


def test_going_back_a_call_closes_the_eyes_that_are_open():
    party = Party(NINE, rules=EYES_CLOSED).until("night").next()
    party.judge.act("check", 1)
    assert "Guard, open your eyes." in script(party.next())
    assert script(party.undo(2))[:2] == ["Guard, close your eyes.", "Seer, open your eyes."]
    assert "Werewolves, close your eyes." not in script(party)
    assert script(party.next())[:2] == ["Seer, close your eyes.", "Guard, open your eyes."]


def test_going_back_a_call_in_two_undos_still_closes_the_eyes_that_are_open():
    party = Party(NINE, rules=EYES_CLOSED).until("night").next()
    party[3].act("check", 1)
    assert script(party.next().undo().undo())[:2] == ["Guard, close your eyes.", "Seer, open your eyes."]


def test_an_undo_within_a_call_calls_nobody_again():
    party = Party(rules=EYES_CLOSED).until("night").next()
    party.judge.act("check", 1)
    assert not any("your eyes" in line for line in script(party.undo()))


def test_going_back_over_dawn_or_dusk_is_said_to_everyone():
    party = Party(rules=EYES_CLOSED).until("dawn")
    assert script(party.undo())[:2] == ["Everyone, close your eyes.", "Hunter, open your eyes."]
    party.until("vote").until("night")
    assert script(party.undo())[0] == "Everyone, open your eyes."


def test_phones_hear_of_an_undo_in_the_same_words_whatever_it_took_back():
    def news(answer):
        party = Party().until("night")
        answer(party)
        party.undo()
        return party, {markup.words(party[seat].html(), ".news") for seat in party.phones}

    party, after_check = news(lambda party: party[3].act("check", 1))
    assert after_check == news(lambda party: party.judge.act("kill", 6))[1]
    assert len(after_check) == 1
    assert "taken back" in after_check.pop()
    assert "taken back" not in party.next()[6].reads()
