import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer, get_channel_layer
from channels.testing import WebsocketCommunicator
from django.urls import path
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from werewolf.server import channel_layer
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


async def test_the_layer_cleans_at_intervals_instead_of_on_every_message(monkeypatch):
    """Pins the private method of Channels that the layer overrides."""
    assert isinstance(get_channel_layer(), channel_layer.LocalChannelLayer)
    cleanings = []
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda self: cleanings.append(self))
    monkeypatch.setattr(channel_layer, "SECONDS_BETWEEN_CLEANINGS", 3600)
    layer = channel_layer.LocalChannelLayer()
    await layer.group_add("room", "phone")

    for number in range(20):
        await layer.group_send("room", {"number": number})
        assert await layer.receive("phone") == {"number": number}
    assert len(cleanings) == 1

    layer.next_cleaning -= 3600
    await layer.group_send("room", {})
    assert len(cleanings) == 2
