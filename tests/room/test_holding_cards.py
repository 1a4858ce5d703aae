"""With eyes open, everyone is asked to hold his card at the same moments, and has the time to."""

import pytest

from tests import markup
from tests.markup import keys_in
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db


def occasions(party):
    return {markup.value(phone.html(), "data-occasion") for phone in party.phones.values()}


def test_lovers_are_asked_to_look_when_everyone_else_is():
    party = Party(("cupid", *NINE)).until("night")
    seen = [occasions(party)]
    party[1].act("link", 4, 5)
    party.next()
    assert "The lovers: #4 🐑4 , #5 🐑5" in markup.words(party[4].html(), ".card")
    while party.step == "night":
        seen.append(occasions(party))
        party.next()
    seen.append(occasions(party))
    assert [len(asked) for asked in seen] == [1] * 4
    assert len(set().union(*seen) - {""}) == 4
    assert occasions(party.until("speech")) == {""}


@pytest.mark.parametrize("last", [3, 6], ids=["seer", "villager"])
def test_whoever_answers_last_has_time_to_read_his_card(clock, last):
    party = Party(NINE).until("night")
    moment = party.game.moment
    for seat in party.phones.keys() - {last}:
        party[seat].tap("act/", key=keys_in(party[seat].html())[0], option="pass")
    clock.wait(25)
    party[last].tap("act/", key=keys_in(party[last].html())[0], to=1)
    clock.wait(3.9)
    party[1].tap("plan/", plan="claim")
    assert party.game.moment == moment
    clock.wait(0.2)
    assert party.game.moment == moment + 1
