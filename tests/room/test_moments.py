"""Each moment of a game has its own sky, picture and headline on a phone."""

import pytest

from tests import markup
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db


def moment(device):
    html = device.regions()["moment"]
    return markup.value(html, "data-hour"), markup.words(html, "h2")


def hubs(device):
    return [(markup.words(hub.html), hub.attributes["data-voters"]) for hub in markup.select(device.html(), ".hub")]


def voted(ballots, cards=NINE):
    party = Party(cards).night().until("vote")
    for voter, target in ballots.items():
        party[voter].act("vote", target)
    return party.next() if party.step == "vote" else party


def test_a_round_looks_different_at_each_moment():
    party = Party(rules={"sheriff": False, "night": "together"})
    seen = [moment(party[3])]
    seen.append(moment(party.until("night")[3]))
    assert markup.words(party[3].regions()["flash"]) == "Night falls Night 1"
    seen.append(moment(party.night(kill=6)[3]))
    seen.append(moment(party.next()[3]))
    seen.append(moment(party.until("last_words")[3]))
    seen.append(moment(party.until("vote")[3]))
    assert seen == [
        ("night", "Cards are dealt"),
        ("night", "Pick someone"),
        ("dawn", "Day breaks"),
        ("dawn", "Seat 6 is out"),
        ("dawn", "Seat 6: last words"),
        ("dusk", "Who goes out?"),
    ]


def test_only_the_speakers_sky_is_gold_and_the_others_are_told_how_long_they_have():
    party = Party().night().until("speech")
    public = party.game.public
    assert moment(party[public.speaker]) == ("gold", "Your turn")
    assert {moment(party[seat]) for seat in public.upcoming} == {("day", f"Seat {public.speaker} speaks")}
    waits = [markup.words(party[seat].regions()["task"], "b") for seat in public.upcoming[:3]]
    assert waits == ["You speak next", "1 more, then you", "2 more, then you"]


def test_the_victim_is_told_in_the_headline_and_not_how_he_died():
    party = Party().night(kill=6).next()
    assert markup.words(party[6].regions()["moment"]) == "6 You are out You fell last night"
    assert moment(party.until("last_words")[6]) == ("gold", "You are out")
    assert "You are out" in markup.words(party.until("vote")[6].regions()["task"])


def test_a_victim_with_nothing_to_do_is_told_through_the_next_speech():
    party = Party(("werewolf", "werewolf", "seer", "guard", "witch", *["villager"] * 3)).night().until("night")
    party.night(kill=6).next()
    assert party.step == "speech"
    assert moment(party[6])[1] == "You are out"
    assert "If your side wins, so do you" in party[6].reads()


def test_ballots_point_at_the_two_leaders_and_every_seat_wears_its_own():
    party = voted({1: 5, 2: 5, 3: 5, 4: 2, 5: 2, 6: 7})
    assert hubs(party[1]) == [("🐑5 Seat 5 is out 3 votes", "1,2,3"), ("Seat 2 2 votes", "4,5")]
    tags = [tag.text() for tag in markup.select(party[1].regions()["seats"], ".tag")]
    assert tags == ["→ 5"] * 3 + ["→ 2"] * 2 + ["→ 7"] + ["Abstain"] * 3
    assert "You voted for seat 7" in party[6].reads()
    assert "You cast no vote" in party[9].reads()


@pytest.mark.parametrize(
    ("ballots", "shown"),
    [
        ({1: 5, 2: 6}, ["🐑5 Seat 5 ties 1 vote", "🐑6 Seat 6 ties 1 vote"]),
        ({1: 5, 2: 6, 3: 7}, ["Seats 5, 6, 7 A tie 1 vote"]),
        ({1: 5, 2: 5, 3: 6, 4: 7}, ["🐑5 Seat 5 is out 2 votes"]),
        ({}, ["No votes Everyone abstained"]),
    ],
)
def test_ties_and_empty_votes_have_their_own_hubs(ballots, shown):
    assert [words for words, _voters in hubs(voted(ballots)[9])] == shown


def test_a_ballot_that_comes_too_late_is_told_that_it_did_not_count():
    party = Party(NINE).night().until("vote")
    first, late = party[1].key("vote"), party[2].key("vote")
    party[1].act("vote", 5)
    assert "already in" in refusal(party[1].send("act/", key=first, to=6))
    party.next()
    assert "did not count" in refusal(party[2].send("act/", key=late, to=5))


def test_the_ability_button_shows_only_while_something_can_be_used():
    party = Party().until("night")
    assert party[1].regions()["action"] == ""
    party.night(kill=6).until("speech")
    assert [bool(party[seat].regions()["action"]) for seat in (1, 7, 6)] == [True, True, False]
    assert party.until("vote")[1].regions()["action"] == ""


def test_the_result_tints_every_card_by_camp_and_tells_each_player_his_part():
    party = Party().night(kill=6).until("speech").end("good")
    assert markup.values(party[3].regions()["revealed"], "data-camp") == ["wolf"] * 2 + ["god"] * 3 + ["villager"] * 2
    assert "You win! Seer, alive at the end." in party[3].reads()
    assert "You win! Your card: Villager." in party[6].reads()
    assert "You win!" not in party[1].reads()
