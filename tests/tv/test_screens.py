"""What the TV says and whom it shows, moment by moment."""

import pytest

from games.common.houses import drawn
from tests import markup
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db

WITH_HUNTER = ("werewolf", "werewolf", "seer", "hunter", "idiot", "villager", "villager", "villager")
ONE_WOLF = ("werewolf", "seer", "guard", "villager", "villager", "villager")


def on_tv(party, selector):
    return markup.words(party.visitor().html("?tv=1"), selector)


def vote(party, ballots):
    party.until("vote")
    for voter, target in ballots.items():
        party[voter].act("vote", target)
    return party.next()


def test_a_person_has_the_same_house_in_the_lobby_the_game_and_the_result():
    party = Party(dealt=False)
    houses = [drawn(seat.house, number) for number, seat in party.scene.seated.items()]
    for stage in lambda: None, party.deal, party.end:
        stage()
        page = party.visitor().html("?tv=1")
        assert [house for house in houses if house not in page] == []


def test_a_speaker_and_the_next_are_named_by_number_and_name():
    party = Party().night().until("speech")
    speaker, following = party.game.public.speaker, party.game.public.next_speaker

    assert on_tv(party, ".tv-headline bdi") == f"Seat {speaker}, {party.name(speaker)}"
    assert on_tv(party, ".tv-note") == f"Next: seat {following}, {party.name(following)}"


def test_after_a_vote_the_headline_is_its_result_and_not_the_pause():
    party = vote(Party(WITH_HUNTER).night(), {1: 4, 2: 4, 3: 1})

    assert party.game.public.step.is_pause
    assert on_tv(party, ".tv-headline h2") == f"Seat 4, {party.name(4)} Exiled"
    assert "A pause for abilities" not in party.visitor().reads("?tv=1")


def test_a_player_whom_the_vote_does_not_put_out_is_not_called_exiled():
    party = vote(Party(WITH_HUNTER).night(), {1: 5, 2: 5})
    party[5].act("reveal")

    assert "Exiled" not in on_tv(party, ".tv-headline h2")
    assert markup.values(party.visitor().html("?tv=1"), "data-camp") == ["god"]


def test_a_tie_and_a_second_tie_are_told_with_their_ballots():
    party = vote(Party(ONE_WOLF).night(), {3: 1, 4: 2})
    assert on_tv(party, ".tv-headline h2") == f"Seat 1, {party.name(1)}; seat 2, {party.name(2)} A tied vote"

    vote(party, {3: 1, 4: 2})
    assert on_tv(party, ".tv-headline h2") == "Nobody is exiled A tied vote"
    assert on_tv(party, ".tv-tally .voters") == "← 3 ← 4 ← 5, 6"


def test_the_nights_news_is_the_headline_before_anything_else():
    party = Party(ONE_WOLF).night(kill=4).until("last_words")
    assert on_tv(party, ".tv-passing") == "Out last night: seat 4."


def test_the_result_has_every_card_in_its_camps_colour_and_the_deciding_vote():
    party = vote(Party(ONE_WOLF).night(), {1: 2, 2: 1, 3: 1}).until("verdict").next()

    assert markup.values(party.visitor().html("?tv=1"), "data-camp") == ["wolf", "god", "god", *["villager"] * 3]
    assert on_tv(party, ".vote h2") == "The last vote"
    assert on_tv(party, ".tv-tally .voters") == "← 2, 3 ← 1 ← 4, 5, 6"
