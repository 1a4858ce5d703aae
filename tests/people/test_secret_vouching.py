"""Neither a request, nor the host's absence, nor the deal's gate tells anything about a card."""

import pytest

from games.people import absence, vouching
from games.room.clocks import patience
from tests import markup
from tests.people.test_vouching import agree, borrow, strip
from tests.support.rooms import SEVEN, Party

pytestmark = pytest.mark.django_db


def with_eyes_closed():
    return Party(host=True, rules={"night": "in_turn", "sheriff": False}).next()


def test_with_eyes_closed_a_first_agreement_reaches_no_other_screen(wires):
    party = with_eyes_closed()
    spare = borrow(party, 6)
    party[7].tap("host/")
    sockets = [wires.connect(device) for device in (spare, party[1], party[4], party[6], party[7])]
    sockets.append(wires.connect(party.visitor(), "tv=1"))
    for socket in sockets:
        socket.take()
    for claim in vouching.before_table(party.scene):
        agree(party, 3, claim=claim.pk)
    assert [socket.take() for socket in sockets] == [[]] * 6


@pytest.mark.parametrize("is_awake", [True, False])
def test_with_eyes_closed_a_seat_moves_at_the_same_time_whether_or_not_its_phone_is_awake(clock, is_awake):
    party = with_eyes_closed()
    if is_awake:
        party[3].poll()
    spare = borrow(party, 3)
    agree(party, 4, 5)
    clock.now += vouching.SECONDS_TO_OBJECT - 1
    vouching.look()
    assert "Seer" not in spare.reads()
    clock.now += 1
    vouching.look()
    assert "Seer" in spare.reads()


@pytest.mark.parametrize("was_away", [True, False])
def test_with_eyes_closed_nobody_learns_when_the_hosts_phone_wakes_or_sleeps(clock, was_away):
    party, watch = with_eyes_closed(), absence.HostWatch()
    party.room.update(host_is_away=was_away)
    version = party.room.version
    for is_awake in False, False, True, False:
        if is_awake:
            party.judge.poll()
        watch.look()
        assert (strip(party[3]), party.room.version) == ("", version)
        clock.now += 100


def test_a_call_that_is_stuck_offers_a_new_host_whether_or_not_her_phone_is_awake():
    party = Party(host=True, rules={"night": "in_turn", "sheriff": False})
    party.room.seats.filter(number=2).update(is_new=True)
    party.next()
    asleep = strip(party[3])
    party.judge.poll()
    assert strip(party[3]) == asleep
    assert int(markup.value(asleep, "data-shown-from")) == round(patience.long_wait_at(party.match) * 1000)


def test_who_is_ready_looks_the_same_whoever_holds_which_card(clock):
    seen = []
    for cards in SEVEN, SEVEN[::-1]:
        party = Party(SEVEN, host=True, dealt=False).deal(cards)
        for number in 1, 2, 3, 5:
            party[number].act("seen")
        seen.append([party.visitor().reads(query) for query in ("", "?tv=1")])
    assert seen[0] == seen[1]
    assert "Waiting for 🐑4, 🐑6, 🐑7" in seen[0][1]
