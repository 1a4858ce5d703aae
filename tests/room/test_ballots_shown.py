"""Every vote's ballots reach the phones, also when that vote ends the day or the game."""

import pytest

from tests import markup
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db

ONE_WOLF = ("werewolf", "seer", "guard", "villager", "villager", "villager")


def ballots_on(device):
    return markup.words(device.html(), ".tally")


def test_the_result_shows_the_vote_that_decided_the_game():
    party = Party(ONE_WOLF).night().until("vote")
    for voter in range(1, 7):
        party[voter].act("vote", 2 if voter == 1 else 1)
    party.until("verdict").next()
    expected = "Seat 1 ← 2, 3, 4, 5, 6 5 in all Seat 2 ← 1 1 in all"
    assert ballots_on(party[4]) == ballots_on(party.judge) == expected


def test_a_game_that_ends_at_dawn_shows_no_vote_of_the_day_before():
    party = Party(ONE_WOLF).night().until("vote")
    party[1].act("vote", 2)
    party.night(kill=3).until("verdict").next()
    assert party.match.ending["winner"] == "wolves"
    assert ballots_on(party[4]) == ""


def test_a_second_tie_is_shown_everywhere_before_night_falls():
    party = Party(ONE_WOLF).night()
    for _round in "first", "second":
        party.until("vote")
        party[3].act("vote", 1)
        party[4].act("vote", 2)
        party.next()
    assert party.step == "count"
    expected = "Seat 1 ← 3 1 in all Seat 2 ← 4 1 in all Abstained ← 5, 6"
    assert ballots_on(party[1]) == expected
    assert party.next().step == "night"


def test_ballots_that_were_shown_during_last_words_cost_no_further_step():
    party = Party(ONE_WOLF).night().until("vote")
    party[1].act("vote", 5)
    party.until("last_words")
    assert ballots_on(party[1])
    assert party.next().step == "night"
