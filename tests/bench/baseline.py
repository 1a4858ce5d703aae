"""The yardstick: a POST makes stock Channels broadcast a constant 3 KB fragment. No database, middleware or game."""

import json

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.http import HttpResponse
from django.urls import path, re_path

FRAME = json.dumps({"regions": [["seats", 0, "<p>" + "x" * 3065 + "</p>"]]})

settings.configure(
    ROOT_URLCONF=__name__,
    ALLOWED_HOSTS=["127.0.0.1"],
    SECRET_KEY="nothing is signed",
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)


class Listener(AsyncWebsocketConsumer):
    groups = ["room"]

    async def connect(self):
        await self.accept()
        await self.send(FRAME)

    async def receive(self, text_data=None, bytes_data=None):
        await self.send('{"pace": 900}')  # What the game asks of a lone room.

    async def broadcast(self, message):
        await self.send(message["text"])


async def act(request):
    await get_channel_layer().group_send("room", {"type": "broadcast", "text": FRAME})
    return HttpResponse(status=204)


urlpatterns = [path("act/", act), re_path("", lambda request: HttpResponse())]
application = ProtocolTypeRouter(
    {"http": get_asgi_application(), "websocket": URLRouter([path("socket/", Listener.as_asgi())])}
)
