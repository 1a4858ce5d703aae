"""Moving a seat or the judge's page to another device."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Handover
from tests.markup import link_in
from tests.support.rooms import JUDGE_ONLY, Party, refusal

pytestmark = pytest.mark.django_db

SPENT = "used or has expired"


@pytest.fixture
def party():
    party = Party().until("night")
    party.judge.open()
    return party


def offer(party, number):
    return link_in(party.judge.tap(party.seat_url(number, "handover")))


def test_a_seat_moves_by_a_one_time_link_that_signs_the_old_phone_out(party):
    link, new, key = offer(party, 3), party.visitor(), party[3].key("check")
    assert party.name(3) in new.open(link).text
    assert "Seer" not in new.reads()
    new.tap(link)
    assert ("Seer" in new.reads(), "Seer" in party[3].reads()) == (True, False)
    refusal(party[3].send("act/", key=key, to=1), 403)
    new.tap("act/", key=key, to=1)
    assert SPENT in refusal(party[3].send(link))


def test_the_result_counts_for_the_new_phone(party):
    new = party.visitor()
    new.tap(offer(party, 3))
    party.end("good")
    assert ("You win!" in new.reads(), "You win!" in party[3].reads()) == (True, False)


def test_knowing_a_name_is_never_enough(party):
    stranger = party.visitor()
    assert "Already in this room?" in refusal(stranger.send("sit/", name=party.name(3)))
    refusal(stranger.send("sit/", name=party.name(3), number=3))
    assert "Seer" not in stranger.reads()


def test_a_link_expires_and_a_new_one_cancels_it(party):
    first, second = offer(party, 3), offer(party, 3)
    assert SPENT in refusal(party.visitor().send(first))
    Handover.objects.update(created_at=timezone.now() - timedelta(minutes=11))
    assert SPENT in refusal(party.visitor().send(second))


def test_somebody_already_in_the_game_cannot_take_a_second_place(party):
    link = offer(party, 3)
    for device, path in (party[1], link), (party.judge, link), (party[1], link_in(party.judge.panel("recovery"))):
        assert "already has a place" in refusal(device.send(path))
    party.spectator().tap(link)
    assert party.scene.waiting == []


def test_the_judges_page_moves_the_same_way(party):
    link, new = link_in(party.judge.tap("handover/")), party.visitor()
    new.tap(link)
    new.act("next")
    assert "Seer" not in party.judge.reads()
    assert refusal(party.judge.ask_for("undo"), 403) == JUDGE_ONLY
    assert SPENT in refusal(party.judge.send(link))


def test_the_recovery_link_is_shown_with_a_new_room_and_brings_the_page_back(party):
    link, spare = link_in(party.judge.panel("recovery")), party.visitor()
    assert link in party.judge.open("?new=1").text
    spare.tap(link)
    spare.act("next")
    assert "Seer" not in party.judge.reads()


def test_a_judge_who_now_plays_cannot_use_her_old_links(party):
    links = [link_in(party.judge.panel("recovery")), link_in(party.judge.tap("handover/")), offer(party, 3)]
    party.end().judge.tap("again/")
    party.judge.tap(party.seat_url(1, "judge"), name="Judge")
    for link in links:
        assert SPENT in refusal(party.visitor().send(link))


def test_a_player_with_no_phone_can_be_given_one():
    party = Party(seated=False)
    party.judge.open()
    party.judge.tap("fill/", **{"with": "people"})
    new = party.deal().visitor()
    new.tap(offer(party, 3))
    assert "Seer" in new.reads()
