"""What a page's socket is sent."""

import json

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from games.common import devices
from games.room.urls import websocket_urlpatterns
from tests import markup
from tests.markup import link_in
from tests.support.rooms import Device, Party
from werewolf.server.sockets import socket_application

pytestmark = pytest.mark.django_db


def test_the_whole_screen_comes_on_connecting_and_is_that_devices_own(wires):
    party = Party().until("night")
    for device in party.judge, party[3], party[6], party.spectator(), party.visitor():
        assert "".join(wires.connect(device).regions().values()) == device.html()
    assert ["Seer" in wires.connect(party[seat]).reads() for seat in (3, 6)] == [True, False]
    assert "Seer" not in wires.connect(party.judge, "tv=1").reads()


def test_a_push_holds_only_the_regions_that_changed(wires):
    party = Party().until("night")
    seer, villager = wires.connect(party[3]), wires.connect(party[6])
    whole = seer.regions()
    villager.take()
    party[3].act("check", 1)
    changed = seer.regions()
    assert 0 < len(changed) < len(whole)
    assert all(html != whole[name] for name, html in changed.items())
    assert "".join((whole | changed).values()) == party[3].html()
    assert villager.take() == []


def test_an_older_push_is_dropped(wires):
    party = Party().next()
    socket, older = wires.connect(party[3]), wires.last_message
    party.next()
    assert socket.take()
    socket.tell(older)
    assert socket.take() == []


def test_each_socket_is_pushed_in_its_own_language(wires):
    party = Party()
    english = wires.connect(party[3])
    party[3].language = "zh-hans"
    chinese = wires.connect(party[3])
    party.next()
    assert ("Whom do you check?" in english.reads(), "预言家" in chinese.reads()) == (True, True)


def test_a_visitors_socket_follows_him_into_a_seat(wires):
    party = Party(seated=False)
    phone = party.visitor()
    socket = wires.connect(phone)
    phone.tap("sit/", name="Ann", number=3)
    party.judge.tap("fill/", **{"with": "people"})
    party.deal()
    assert "Cards are dealt" in socket.reads()


@pytest.mark.parametrize("seat", [3, None], ids=["a seat", "the judge's page"])
def test_the_old_socket_gets_no_more_secrets_after_a_move(wires, seat):
    party = Party().until("night")
    party.judge.open()
    old, new = wires.connect(party[seat] if seat else party.judge), party.visitor()
    stranger = wires.connect(party.visitor())
    link = link_in(party.judge.tap(party.seat_url(seat, "handover") if seat else "handover/"))
    old.take()
    new.tap(link)
    new.act("check", 1)
    assert ("You checked #1" if seat else "learns about seat 1: a wolf") in new.reads()
    shown, public = old.regions(), stranger.regions()
    assert markup.has(shown.pop("strip"), "#seat-loss")
    del public["strip"]
    assert shown == public


def test_a_heartbeat_is_answered_and_tells_the_judge_who_is_away(wires):
    party = Party()
    phone, judge = wires.connect(party[2]), wires.connect(party.judge)

    def beat(socket):
        socket.tell({"type": "websocket.receive", "text": ""})
        return json.loads(socket.take()[-1])

    assert beat(phone).keys() == {"now", "pace"}
    assert beat(judge)["offline"] == [1, 3, 4, 5, 6, 7]
    async_to_sync(phone.consumer.disconnect)(1000)
    assert 2 in beat(judge)["offline"]


def test_the_heartbeat_slows_down_once_the_process_is_busy(wires, monkeypatch):
    socket = wires.connect(Party()[2])
    assert json.loads(socket.take()[-1])["pace"] == 900
    monkeypatch.setattr("games.room.live.consumers.FEW_ROOMS", 0)
    socket.tell({"type": "websocket.receive", "text": ""})
    assert json.loads(socket.take()[-1])["pace"] == 3000


@pytest.mark.parametrize("code", ["00000", "狼", "-"])
def test_a_socket_to_no_room_is_refused(wires, code):
    socket = wires.connect(Device(f"/r/{code}/"))
    assert (socket.is_open, socket.frames) == (False, [])


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("origin", [b"http://lan.test", b"http://other.test", b"http://lan.test:81", b"null", None])
def test_the_real_stack_checks_the_origin_and_delivers_a_push(origin):
    party = Party()
    headers = [(b"host", b"lan.test"), (b"cookie", f"{devices.COOKIE}={party[3].token}".encode())]
    headers += [(b"origin", origin)] if origin else []

    async def listen():
        path = f"{party.judge.room_url}socket/?language=en"
        socket = WebsocketCommunicator(socket_application(websocket_urlpatterns), path, headers)
        frames = []
        if (await socket.connect(timeout=20))[0]:
            frames = [await socket.receive_from(20), await socket.receive_from(20)]
            await sync_to_async(party.next)()
            frames.append(await socket.receive_from(20))
        await socket.disconnect(timeout=20)
        return "".join(frames)

    heard = async_to_sync(listen)()
    assert ("Seer" in heard and "Whom do you check?" in heard) if origin == b"http://lan.test" else heard == ""
