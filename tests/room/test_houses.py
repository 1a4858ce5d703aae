"""A person keeps his house all evening."""

import pytest

from tests import markup
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db


def houses(device, query=""):
    """Each name on the screen, with the paint and roof of its house."""
    return {
        tile.css_first(".name").text().strip(): (
            tile.css_first(".house").attributes["class"],
            markup.value(tile.css_first(".house").html, "href"),
        )
        for tile in markup.select(device.html(query), ".home:not(.free)")
    }


def test_no_two_of_eighteen_have_the_same_house():
    party = Party(["werewolf"] * 6 + ["seer"] + ["villager"] * 11)
    assert len(set(houses(party[1]).values())) == 18


def test_a_house_follows_its_person_to_another_seat_the_tv_the_result_and_the_next_game():
    party = Party(dealt=False)
    first = houses(party[1])
    party.judge.tap(party.seat_url(2, "move"), number=5)
    party.deal()
    assert party.names[5] == Party.name(2)
    assert houses(party[1]) == houses(party.visitor(), "?tv=1") == first
    assert houses(party.end()[1]) == first
    party.judge.tap("again/")
    assert houses(party[1]) == first


def test_somebody_who_leaves_between_games_gets_his_house_back():
    party = Party().end()
    first = houses(party[1])
    party.judge.tap("again/")
    party[2].tap("leave/")
    party[6].tap("leave/")
    party[6].tap("sit/", name=Party.name(6), number=2)
    assert houses(party[1])[Party.name(6)] == first[Party.name(6)]


def test_the_lobbys_code_shrinks_once_somebody_has_sat_down():
    party = Party(seated=False)
    assert not markup.has(party.judge.html(), ".small-code")
    party.visitor().tap("sit/", name="Ann", number=3)
    assert markup.has(party.judge.html(), ".small-code")
