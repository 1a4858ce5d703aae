"""The host's role passing to another player."""

import pytest

from games.people import succession
from games.room.live.room_transaction import changing
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db


def hand_on(party):
    with changing(party.code) as scene:
        heir = succession.hand_on(scene)
    return heir and heir.number


def test_a_leaving_host_hands_on_to_a_player_who_is_online():
    party = Party(host=True)
    party[4].poll()
    assert hand_on(party) == 4
    assert "🐑4 is the host now." in party[2].reads()
    assert party[4].ask_for("tools").status_code == 200
    assert party[1].ask_for("tools").status_code == 403


def test_with_eyes_closed_the_heir_does_not_depend_on_who_is_online():
    party = Party(host=True, rules={"night": "in_turn"})
    party[4].poll()
    assert hand_on(party) == 2


def test_a_judge_has_no_heir():
    assert hand_on(Party()) is None
