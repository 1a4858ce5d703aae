"""Limits, and form values that no page of ours would send."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.common import limits
from games.models import Room, Seat
from games.room.live import background_jobs, room_transaction
from games.room.prompt_keys import step_key
from games.room.views.panels.serving import PANELS
from games.site import urlpatterns
from tests.depth import SOAK
from tests.site.random_evenings.routes import routes_of
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db

ODD = ["", "\0", "9" * 5000, str(2**63), "-1", "0", "²", "٣", "1e3", "nan", "{x}%s"]
STAGES = ["lobby", "vote", "hosted", "result", "closed"]
FIELDS = ("name", "number", "key", "to", "option", "tentative", "first", "do", "with", "origin", "card", "id")


def test_spectators_are_limited():
    party = Party()
    Seat.objects.bulk_create(Seat(room=party.room, name=str(n)) for n in range(limits.MOST_WATCHERS - 1))
    party.spectator()
    assert "as many spectators as it can take" in refusal(party.visitor().send("sit/", name="One more"))


@pytest.mark.slow
def test_sockets_are_limited_room_by_room(wires):
    party = Party(seated=False)
    visitor = party.visitor()
    opened = [wires.connect(visitor).is_open for _ in range(limits.MOST_SOCKETS + 1)]
    assert opened == [True] * limits.MOST_SOCKETS + [False]
    assert wires.connect(Party(seated=False).judge).is_open


def test_wrong_codes_are_limited_without_shutting_out_those_in_a_room(clock, wires):
    party, guesser = Party(), Device("/r/00000/")
    for guess in range(limits.WRONG_CODES.most):
        refusal(guesser.send(f"/r/{guess:05}/leave/"), 404)
    for device in guesser, party.visitor():
        assert "Too many wrong room codes" in refusal(device.open(), 429)
        assert not wires.connect(device).is_open
    party[1].act("seen")
    clock.wait(limits.WRONG_CODES.seconds + 1)
    assert party.visitor().open().status_code == 200


def test_pages_left_open_on_a_deleted_room_do_not_shut_out_a_newcomer(wires):
    deleted, party = Party(), Party()
    with room_transaction.deleting(deleted.code):
        pass
    for _ in range(limits.WRONG_CODES.most // 6 + 1):
        assert not any(wires.connect(deleted[number]).is_open for number in range(1, 7))
    refusal(deleted.judge.open("screen/"), 404)
    assert party.visitor().open().status_code == 200


def test_new_rooms_are_limited(clock, monkeypatch):
    monkeypatch.setattr(limits, "NEW_ROOMS", replace(limits.NEW_ROOMS, most=2))
    answers = [Device().send("/practice/", **{"as": "judge"}) for _ in range(3)]
    assert "Too many new rooms" in refusal(answers[2], 429)
    assert Room.objects.count() == 2


def test_an_idle_room_closes_after_a_day_and_keeps_its_history():
    idle, busy = Party().end("good"), Party()
    finished = idle.match
    idle.judge.tap("again/")
    idle.judge.tap("deal/")
    for party, hours in (idle, 25), (busy, 23):
        Room.objects.filter(code=party.code).update(active_at=timezone.now() - timedelta(hours=hours))
    background_jobs.close_idle_rooms()
    assert ["This room is closed" in party[1].reads() for party in (idle, busy)] == [True, False]
    assert idle.match.ending["winner"] == "abandoned"
    assert "The good camp wins" in idle[1].open(finished.get_absolute_url()).text
    assert "This room is closed" in refusal(idle.visitor().send("sit/", name="Late"))


def test_an_idle_game_whose_result_was_never_announced_keeps_its_winner():
    party = Party().night().until("speech").correct("put_out", 1).correct("put_out", 2)
    assert party.step == "verdict"
    Room.objects.update(active_at=timezone.now() - timedelta(hours=25))
    background_jobs.close_idle_rooms()
    assert party.match.ending["winner"] == "good"


def in_stage(stage):
    party = Party(dealt=stage != "lobby", host=stage == "hosted")
    if stage in ("vote", "hosted"):
        party.night().until("vote")
    if stage == "result":
        party.end()
    if stage == "closed":
        Room.objects.update(closed="idle")
    return party


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.slow
def test_no_form_value_breaks_any_route_of_a_room(stage):
    """The client raises whatever a view does not handle."""
    party = in_stage(stage)
    seat_id = party.scene.seated[2].pk
    in_room = (route.removeprefix("r/<code>/") for route in routes_of(urlpatterns) if route.startswith("r/<code>/"))
    routes = [re.sub("<int:.*?>", str(seat_id), route) for route in in_room if route != "delete/"]
    routes.sort(key=lambda route: route in ("deal/", "again/", "abandon/") or route.endswith(("judge/", "remove/")))
    statuses, values = set(), ODD if SOAK or stage == "lobby" else ODD[STAGES.index(stage) - 1 :: 4]
    for route in routes:
        for value in None, *values:
            data = {} if value is None else dict.fromkeys(FIELDS, value)
            if "<slug:name>" in route:
                names = PANELS if value is None else ["seat"]
                urls = [party.judge.room_url + route.replace("<slug:name>", name) for name in names]
                answers = [party.judge.get(url, query) for url in urls for query in (data, {"id": value or ""})]
            else:
                answers = [party.judge.send(route, **data)]
                if route.endswith(("sit/", "add/", "judge/")):
                    answers += [device.send(route, **data | {"name": "Ann"}) for device in (party.judge, party[3])]
            statuses |= {answer.status_code for answer in answers}
    assert 409 in statuses
    assert max(statuses) < 500


def test_no_odd_answer_to_an_open_question_is_taken():
    party = in_stage("vote")
    match = party.match
    targets = [
        (party[1], "act/", party.key(1, "vote")),
        (party.judge, "act/", party.judge.key("put_out", "corrections")),
        (party.judge, "act/", party.judge.key("end", "corrections")),
        (party.judge, "hands/", step_key(match, party.game.prompts(1)[0])),
    ]
    for device, path, key in targets:
        for value in ODD:
            refusal(device.send(path, key=key, to=value))
            if value not in ("", "٣"):
                refusal(device.send(path, key=key, to=1, option=value))
    assert party.match.last_action == match.last_action


@pytest.mark.parametrize("path", [f"seats/{'9' * 30}/move/", f"seats/{'9' * 5000}/move/", "/r/%00/sit/", "/t/x/"])
def test_an_odd_address_is_refused(path):
    assert Party(seated=False).judge.send(path, number=1).status_code in (404, 409)
