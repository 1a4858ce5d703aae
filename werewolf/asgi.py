"""The ASGI application: pages over HTTP, pushes over websockets."""

import gc
import os

import django
from channels.routing import ProtocolTypeRouter

from werewolf.server import library_internals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "werewolf.settings")
django.setup(set_prefix=False)
library_internals.require()

from games.room.live.background_jobs import with_ticker  # noqa: E402 (Models need Django set up.)
from games.room.urls import websocket_urlpatterns  # noqa: E402
from werewolf.server import body_limit, connection_limit  # noqa: E402
from werewolf.server.handler import PooledHandler  # noqa: E402
from werewolf.server.single_process import claim_data_dir  # noqa: E402
from werewolf.server.sockets import socket_application  # noqa: E402

claim_data_dir()
body_limit.install()
connection_limit.install()
router = ProtocolTypeRouter({"http": PooledHandler(), "websocket": socket_application(websocket_urlpatterns)})
application = with_ticker(router)

# Every tap waits while the garbage collector runs, and a full collection walks the objects of every open socket. With
# Python's default thresholds it would run several times a second, and mostly find objects that are still in use.
gc.set_threshold(10_000, 10, 10)
