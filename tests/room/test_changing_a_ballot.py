"""A phone changes its ballot while the vote is open."""

import pytest

from tests import markup
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db


def shown_as_cast(phone):
    return markup.values(phone.html(), "data-cast")


def test_the_ballot_stays_shown_and_neither_a_late_nor_a_repeated_tap_replaces_a_newer_one():
    party = Party(NINE, host=True).until("vote")
    phone, keys = party[3], []
    for choice, cast in ({"to": 5}, "5"), ({"option": "pass"}, "pass"), ({"to": 1}, "1"):
        keys.append(phone.key("vote"))
        phone.tap("act/", key=keys[-1], **choice)
        assert shown_as_cast(phone) == [cast]
    for key in keys:
        assert "did not change it" in refusal(phone.send("act/", key=key, to=6))
    refusal(party[4].send("act/", key=phone.key("vote"), to=6))
    late = phone.key("vote")
    party.next()

    assert "did not count" in refusal(phone.send("act/", key=late, to=6))
    [tally] = (event for event in party.game.events if event.kind == "tally")
    assert tally.data["totals"] == [[1, 1.0]]


def test_a_change_sends_nothing_to_another_player_or_the_tv(wires):
    party = Party(NINE, host=True).until("vote")
    party[3].act("vote", 5)
    sockets = [wires.connect(party[1]), wires.connect(party[5]), wires.connect(party.visitor(), "tv=1")]
    for socket in sockets:
        socket.take()
    party[3].act("vote", 1)

    assert [socket.take() for socket in sockets] == [[], [], []]


def test_the_judge_sees_the_change_and_her_undo_restores_the_earlier_ballot():
    party = Party(NINE).until("vote")
    party[3].act("vote", 5)
    party[3].act("vote", 1)
    assert "→ 1" in party.judge.reads()
    assert "→ 5" not in party.judge.reads()

    party.undo()
    assert shown_as_cast(party[3]) == ["5"]
