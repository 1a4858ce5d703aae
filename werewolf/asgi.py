"""The ASGI application: pages over HTTP, pushes over websockets."""

import gc
import os
from importlib import import_module

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "werewolf.settings")
django.setup(set_prefix=False)

from games.live.background_jobs import with_ticker  # noqa: E402
from games.live.routing import websocket_urlpatterns  # noqa: E402 (consumers import models, which need Django set up)
from werewolf.server import body_limit  # noqa: E402
from werewolf.server.handler import PooledHandler  # noqa: E402
from werewolf.server.single_process import claim_data_dir  # noqa: E402
from werewolf.server.sockets import socket_application  # noqa: E402

claim_data_dir()
body_limit.install()
router = ProtocolTypeRouter({"http": PooledHandler(), "websocket": socket_application(websocket_urlpatterns)})
application = with_ticker(router)

# What is loaded by now lives for ever. Unfrozen, each full collection walks all of it in the middle of a tap.
import_module(settings.ROOT_URLCONF)
gc.collect()
gc.freeze()
# A full collection still walks every open socket, so it is made rarer. Young ones stay frequent, and so short.
gc.set_threshold(700, 10, 100)
