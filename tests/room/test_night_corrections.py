"""A correction that the judge makes at night, as every screen tells it at dawn and after the game."""

import pytest
from django.utils import translation

from games.common import narration
from games.engine.flow_versions import NEWEST_FLOW, SECOND_FLOW
from games.room import closing
from tests import markup
from tests.engine.scenario import Scenario
from tests.support.rooms import Party
from tests.voice.test_voice import facts

pytestmark = pytest.mark.django_db

ONE_WOLF = ("werewolf", "seer", "witch", "villager", "villager", "villager")


def test_every_screen_and_the_voice_name_one_who_was_put_out_at_night():
    party = Party().with_voice().until("night").correct("put_out", 6).night()
    for line in "The judge puts seat 6 out.", "Out last night: seat 6.":
        for screen in party[2].reads(), party[6].reads(), party.visitor().reads("?tv=1"), party.judge.reads():
            assert line in screen
            assert "peaceful" not in screen
        assert [bool(said["clips"]) for said in facts(party.judge)["lines"] if said["text"] == line] == [True]
        party.next()


def test_the_result_of_a_game_that_it_ends_opens_with_the_ruling():
    party = Party(ONE_WOLF).until("night").correct("put_out", 1).until("verdict").next()
    result = party[2].reads()
    assert "The judge puts seat 1 out." in result
    assert "at dawn" not in result
    assert "peaceful" not in result


@pytest.mark.parametrize(
    ("flow", "is_ended_at_night", "told"),
    [
        (NEWEST_FLOW, False, ["Day 1 breaks.", "The judge puts seat 1 out.", "Out last night: seat 1."]),
        (NEWEST_FLOW, True, ["The game is ended by a ruling."]),
        (SECOND_FLOW, False, ["The judge puts seat 1 out.", "Day 1 breaks.", "Last night was peaceful."]),
    ],
)
def test_the_closing_events_promise_nothing_for_dawn(flow, is_ended_at_night, told):
    game = Scenario(" ".join(ONE_WOLF), flow=flow).until("night")
    game.judge("put_out", 1)
    if is_ended_at_night:
        game.judge("end", "wolves")
    else:
        game.until("verdict").next()
    with translation.override("en"):
        assert narration.tell(closing.events_of_last_round(game.game.events)) == ["Night 1 falls.", *told]


def badge_fold(party):
    panel = party.judge.panel("corrections")
    return [
        node.text(strip=True)
        for node in markup.select(panel, "#correction-set_badge summary, #correction-set_badge button")
    ]


def test_the_badge_correction_offers_only_what_can_be_done_with_the_badge():
    assert badge_fold(Party().night()) == []
    party = Party(rules={}).night()
    assert badge_fold(party) == ["Appoint a sheriff", "Confirm", "Play on with no sheriff"]
    assert badge_fold(party.correct("set_badge", 3)) == ["Move or tear the badge", "Confirm", "Play on with no sheriff"]
    assert badge_fold(party.correct("set_badge")) == ["Appoint a sheriff", "Confirm"]
