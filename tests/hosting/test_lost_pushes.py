"""A socket that has missed a push is closed, so that its page reconnects."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from games.common import devices
from games.room import lobby
from games.room.live import consumers, push
from games.room.live.room_transaction import changing
from games.room.urls import websocket_urlpatterns
from tests.support.evenings import Phone, seat_table
from werewolf.server.sockets import socket_application

pytestmark = pytest.mark.django_db(transaction=True)
CLOSED = {"type": "websocket.close", "code": consumers.RECONNECT}


@pytest.fixture
def judge():
    return Phone()


@pytest.fixture
def room(judge):
    return seat_table(judge)


@pytest.fixture
async def socket(judge, room):
    cookie = f"{devices.COOKIE}={judge.token}".encode()
    headers = [(b"host", b"lan.test"), (b"origin", b"http://lan.test"), (b"cookie", cookie)]
    path = f"/r/{room.code}/socket/?language=en"
    socket = WebsocketCommunicator(socket_application(websocket_urlpatterns), path, headers)
    await socket.connect(timeout=10)
    for _ in ("the screen", "a heartbeat"):
        await socket.receive_from(timeout=10)
    yield socket
    await socket.disconnect(timeout=10)


@sync_to_async
def rename(room, name):
    with changing(room.code) as scene:
        lobby.rename(scene, scene.seats[0], name)


async def check_twice():
    await consumers.close_deaf_sockets()
    await consumers.close_deaf_sockets()


async def test_a_socket_that_hears_its_pushes_is_left_open(socket, room):
    await rename(room, "Ada")
    assert "Ada" in await socket.receive_from(timeout=10)
    await check_twice()
    assert await socket.receive_nothing()


async def test_a_push_that_is_only_late_closes_nothing(socket, room, monkeypatch):
    held = []
    monkeypatch.setattr(push, "send", lambda code, message: held.append(message))
    await rename(room, "Ada")
    await consumers.close_deaf_sockets()

    await get_channel_layer().group_send(push.group_of(room.code), *held)

    assert "Ada" in await socket.receive_from(timeout=10)
    await check_twice()
    assert await socket.receive_nothing()


async def test_a_socket_that_has_lost_its_group_is_closed(socket, room):
    del get_channel_layer().groups[push.group_of(room.code)]
    await rename(room, "Ada")

    await check_twice()

    assert await socket.receive_output(timeout=10) == CLOSED


async def test_a_socket_whose_queue_was_full_is_closed(socket, room):
    layer, group = get_channel_layer(), push.group_of(room.code)
    [channel] = layer.groups[group]
    layer.groups[group][channel] = asyncio.Queue(1)
    await layer.group_send(group, {"type": "room.changed", "version": 0})
    await rename(room, "Ada")

    await check_twice()

    assert await socket.receive_output(timeout=10) == CLOSED


async def test_a_socket_that_missed_the_deletion_of_its_room_is_closed(socket, room):
    await room.adelete()
    await check_twice()
    assert await socket.receive_output(timeout=10) == CLOSED
