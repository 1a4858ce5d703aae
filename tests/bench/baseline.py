"""A server with the game's transport and nothing else: a POST pushes a constant 3 KB fragment to every socket.

It has the game's HTTP handler, socket wrappers, channel layer and consumer, but no middleware, database or rendering.
"""

import json
import os

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.http import HttpResponse
from django.urls import path, re_path

os.environ["DJANGO_SETTINGS_MODULE"] = "werewolf.settings"
settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []
django.setup()

from games.room.live import push  # noqa: E402
from games.room.live.lean_consumer import LeanConsumer  # noqa: E402
from werewolf.server.handler import PooledHandler  # noqa: E402
from werewolf.server.sockets import socket_application  # noqa: E402

CODE = "BENCH"
FRAME = json.dumps({"regions": [["seats", 0, "<p>" + "x" * 3065 + "</p>"]]})


class Listener(LeanConsumer):
    async def connect(self):
        await self.join(push.group_of(CODE))
        await self.accept()
        await self.send(FRAME)

    async def receive(self, text):
        await self.send('{"pace": 900}')  # What the game asks of a lone room.

    async def pushed(self, message):
        await self.send(message["text"])


def act(request):
    push.send(CODE, {"type": "broadcast", "text": FRAME})
    return HttpResponse(status=204)


urlpatterns = [path("act/", act), re_path("", lambda request: HttpResponse())]
application = ProtocolTypeRouter(
    {"http": PooledHandler(), "websocket": socket_application([path("socket/", Listener.as_asgi())])}
)
