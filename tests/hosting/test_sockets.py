import asyncio
import gc

import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.urls import path
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from games.room.live.lean_consumer import LeanConsumer
from werewolf.server.channel_layer import LocalChannelLayer
from werewolf.server.sockets import MESSAGE_TOO_BIG, socket_application

# Channels tidies database connections around every message.
pytestmark = pytest.mark.django_db(transaction=True)


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data=None, bytes_data=None):
        await self.send(f"{self.scope['cookies']['device']} sent {text_data}")


def phone(origin="http://lan.test:8000"):
    headers = [(b"host", b"lan.test:8000"), (b"cookie", b"device=abc")]
    if origin:
        headers.append((b"origin", origin.encode()))
    return WebsocketCommunicator(socket_application([path("echo/", Echo.as_asgi())]), "/echo/", headers)


@pytest.mark.parametrize(
    ("origin", "accepted"),
    [
        ("http://lan.test:8000", True),
        ("https://LAN.test:8000", True),
        ("http://lan.test:8001", False),
        ("http://lan.test", False),
        ("http://other.test:8000", False),
        ("http://not-lan.test:8000", False),
        ("null", False),
        (None, False),
    ],
)
async def test_only_our_own_pages_may_open_a_socket(origin, accepted):
    socket = phone(origin)
    assert (await socket.connect(timeout=10))[0] is accepted
    await socket.disconnect(timeout=10)


@pytest.mark.parametrize("message", [{"text_data": "x" * 1025}, {"text_data": "狼" * 342}, {"bytes_data": bytes(1025)}])
async def test_a_message_over_the_limit_closes_the_socket_and_ends_its_consumer(message):
    socket = phone()
    await socket.connect(timeout=10)
    await socket.send_to("x" * 1024)
    assert await socket.receive_from(timeout=10) == "abc sent " + "x" * 1024

    await socket.send_to(**message)

    assert await socket.receive_output(timeout=10) == {"type": "websocket.close", "code": MESSAGE_TOO_BIG}
    await socket.future
    assert socket.output_queue.empty()


def test_an_unknown_path_is_refused_rather_than_failing(server):
    with pytest.raises(InvalidStatus) as refusal, connect(f"{server.ws_url}/nowhere/", origin=server.url, proxy=None):
        pass
    assert refusal.value.response.status_code == 403


async def test_a_group_shares_one_message_and_a_full_queue_holds_nobody_up():
    layer, first, second = LocalChannelLayer(capacity=1), {"number": 1}, {"number": 2}
    for channel in ("slow", "quick"):
        await layer.group_add("room", channel)

    await layer.group_send("room", first)
    assert await layer.receive("quick") is first
    await layer.group_send("room", second)

    assert await layer.receive("quick") is second
    assert await layer.receive("slow") is first


class Member(LeanConsumer):
    """It repeats what it is sent, after yielding to the event loop, and fails on the word "fail"."""

    async def connect(self):
        await self.join("members")
        await self.accept()

    async def receive(self, text):
        await self.send(f"{text} begins")
        await asyncio.sleep(0.01)
        if text == "fail":
            raise RuntimeError(text)
        await self.send(f"{text} ends")

    async def pushed(self, message):
        await self.receive(message["text"])


async def member():
    socket = WebsocketCommunicator(Member.as_asgi(), "/")
    await socket.connect(timeout=10)
    return socket


async def test_a_consumer_finishes_one_message_before_it_begins_another():
    socket = await member()

    await get_channel_layer().group_send("members", {"type": "push", "text": "push"})
    await socket.send_to("ping")

    said = [await socket.receive_from(timeout=10) for _ in range(4)]
    assert [text.split()[1] for text in said] == ["begins", "ends", "begins", "ends"]
    await socket.disconnect(timeout=10)


@pytest.mark.parametrize("ending", ["the page leaves", "a heartbeat fails", "a push fails", "the server cancels it"])
async def test_however_a_consumer_ends_it_leaves_no_task_group_or_queue(ending):
    layer, tasks = get_channel_layer(), asyncio.all_tasks()
    socket = await member()
    [channel] = layer.groups["members"]

    if ending == "the page leaves":
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    elif ending == "a heartbeat fails":
        await socket.send_to("fail")
    elif ending == "a push fails":
        await layer.group_send("members", {"type": "push", "text": "fail"})
    else:
        socket.future.cancel()
    [result] = await asyncio.wait_for(asyncio.gather(socket.future, return_exceptions=True), 10)

    assert isinstance(result, RuntimeError) == ending.endswith("fails")
    assert asyncio.all_tasks() == tasks
    assert "members" not in layer.groups
    del result, socket  # An error's traceback holds the queue.
    gc.collect()
    assert channel not in layer.queues
