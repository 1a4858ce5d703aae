"""What the judge's screen says and offers in each step."""

import json

import pytest

from tests import markup
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db


def reasons(party):
    """Why each seat that cannot raise a hand cannot."""
    desk = party.judge.regions()["desk"]
    found = {int(seat): why for seat, why in json.loads(markup.value(desk, "data-reasons")).items()}
    voters = map(int, markup.value(desk, "data-candidates").split(","))
    assert sorted([*found, *voters]) == sorted(party.phones)
    return found


def hands(party, voters, option=""):
    party.judge.tap("hands/", key=markup.value(party.judge.regions()["desk"], "data-key"), to=voters, option=option)


def test_next_names_the_next_speaker_and_the_order_shows_who_has_spoken():
    party = Party().until("speech")
    order = [int(seat.text()) for seat in markup.select(party.judge.regions()["order"], "b")]
    party.next().correct("put_out", order[2]).until("speech")
    shown = party.judge.regions()

    assert markup.words(shown["floor"], ".name") == f"Seat {order[1]}, {party.name(order[1])}"
    assert markup.words(shown["next"], ".label") == f"Next: seat {order[3]}, {party.name(order[3])}"
    assert markup.words(shown["order"], ".spoke") == str(order[0])
    assert markup.words(shown["order"], "[aria-current]") == str(order[1])
    assert markup.words(shown["order"], "b").split() == [str(seat) for seat in order if seat != order[2]]
    while party.game.public.next_speaker:
        party.next()
    assert markup.words(party.judge.regions()["next"], ".label") == "End this speech"


def test_the_campaigns_order_stays_as_it_began_and_drops_whoever_withdraws():
    def order():
        return [int(seat.text()) for seat in markup.select(party.judge.regions()["order"], "b")]

    party = Party(rules={"sheriff": True}).until("run")
    hands(party, [1, 3, 5, 7])
    party.until("campaign")
    planned = [party.game.public.speaker, *party.game.public.upcoming]
    for _speech in planned[1:]:
        assert order() == planned
        party.next()
    party[planned[1]].tap("act/", key=party.key(planned[1], "withdraw"))
    assert order() == [planned[0], *planned[2:]]


@pytest.mark.parametrize(
    ("step", "may_interrupt", "has_clock"),
    [("deal", False, False), ("night", False, True), ("dawn", False, False), ("speech", True, True)],
)
def test_a_control_is_shown_only_where_it_applies(step, may_interrupt, has_clock):
    html = Party().until(step).judge.html()
    assert markup.has(html, "[data-panel=shouts]") == may_interrupt
    assert markup.has(html, "[value=extend]") == has_clock


def test_the_pictures_are_in_the_page_and_tell_nothing_by_their_order():
    party, other = Party(), Party(dealt=False)
    other.deal(party.cards[::-1])
    faces = party.judge.regions()["faces"]

    assert markup.values(party.judge.html(), "href", ".face use") == [f"#face-{card}" for card in party.cards]
    assert markup.values(faces, "id", "symbol") == [f"face-{card}" for card in sorted(set(party.cards))]
    assert markup.has(faces, "#face-seer path")
    assert not markup.has(faces, "symbol > [opacity]")
    assert "roles/" not in party.judge.open().text
    assert faces == other.judge.regions()["faces"] == party.night(kill=6).until("vote").judge.regions()["faces"]


def test_the_living_are_counted_by_camp():
    party = Party().night(kill=3).until("speech")
    assert markup.words(party.judge.regions()["census"]) == "Wolves 2 · Gods 2 · Villagers 2"


def test_the_packs_picks_are_in_words():
    party = Party(rules={"pack_decides": "unanimous"}).until("night")
    party[1].act("kill", 6, tentative="1")
    party[2].act("kill", 7, tentative="1")
    aside = markup.words(party.judge.html(), ".aside")
    assert "Seat 1 picked seat 6, not yet confirmed." in aside
    assert aside.endswith("The wolves do not agree, so these picks come to nothing.")
    assert "You do not agree" not in aside


def test_a_name_in_a_forms_heading_stays_text():
    party = Party().until("night")
    party.judge.tap(party.seat_url(3, "rename"), name="<i>x</i>")
    assert "Seat 3 <i>x</i> · Seer · Check" in markup.words(party.judge.html(), ".subject")


def test_a_hand_is_refused_with_its_reason_in_an_election():
    party = Party(rules={"sheriff": True}).until("run")
    hands(party, [1, 2, 3])
    assert reasons(party)[1] == "Seat 1 has already answered. Undo takes that back."
    party.until("last_call")[3].tap("act/", key=party.key(3, "withdraw"))
    assert reasons(party.until("elect")) == {
        1: "Seat 1 is a candidate, and has no vote.",
        2: "Seat 2 is a candidate, and has no vote.",
        3: "Seat 3 ran for sheriff, and has no vote.",
    }


def test_a_hand_is_refused_with_its_reason_in_a_revote():
    party = Party(NINE).night(kill=9).until("vote")
    hands(party, [3, 4], "1")
    hands(party, [5, 6], "2")
    assert reasons(party.until("tie_speech").until("vote")) == {
        1: "Seat 1 is in the tie, and has no vote.",
        2: "Seat 2 is in the tie, and has no vote.",
        9: "Seat 9 is already out.",
    }


def test_a_revealed_idiots_hand_is_refused_with_its_reason():
    party = Party(["werewolf", "werewolf", "seer", "idiot", "villager", "villager", "villager"]).until("vote")
    hands(party, [1, 2], "4")
    assert reasons(party.until("night").until("vote")) == {4: "Seat 4 has lost the right to vote."}
