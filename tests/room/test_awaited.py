"""With no judge, phones and the TV say for whom the game waits."""

import pytest

from tests import markup
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db


def screens(party):
    return party[2].html(), party.spectator(f"W{len(party.scene.seats)}").html(), party.visitor().html("?tv=1")


def all_say(party, text):
    return all(text in markup.words(html) for html in screens(party))


def test_night_one_waits_for_the_last_player_and_all_see_who_that_is(clock):
    party = Party(host=True)
    party[1].act("seen")
    assert all_say(party, "6 are not ready")
    for number in range(2, 7):
        party[number].act("seen")
    clock.wait(3600)
    assert (party.step, all_say(party, "Waiting for 🐑7")) == ("deal", True)
    for html in screens(party):
        unready = [seat for seat in range(1, 8) if "Not ready" in markup.words(html, f".home[data-seat='{seat}']")]
        assert unready == [7]
    party[7].act("seen")
    clock.wait(5)
    assert party.game.public.dark
    assert "Waiting until all have answered" in party.spectator().reads()


def test_only_with_no_judge_is_ready_a_tap_of_its_own():
    assert [markup.has(Party(host=host)[2].html(), ".look button") for host in (True, False)] == [True, False]


def test_a_pause_names_the_host_and_offers_her_the_way_on():
    party = Party(host=True).until("speech")
    party.judge.tap("clock/", do="pause")
    assert all_say(party, "Waiting for 🐑1 to resume")
    assert "to resume" in party[party.game.public.speaker].reads()
    party.judge.tap("clock/", do=markup.value(party.judge.html(), "value", ".strip-bar button"))
    assert not party.match.paused


def test_between_games_the_tv_names_the_host():
    party = Party(host=True, dealt=False)
    assert "Waiting for 🐑1 to deal" in party.visitor().reads("?tv=1")
    party.deal().judge.tap("abandon/")
    assert "Waiting for 🐑1 to start the next game" in party.visitor().reads("?tv=1")


def test_after_a_change_of_address_those_who_are_back_see_who_is_not():
    party = Party(host=True)
    party.room.seats.filter(number=5).update(is_stranded=True)
    assert all_say(party, "Waiting for 🐑5 to scan the new code")
