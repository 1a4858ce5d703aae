"""Builds and sends pushes. One message carries every member's screen, and each socket forwards only its own."""

import asyncio
import json
import logging
import time
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from django.utils import translation

from games.common import faults, redis_outage
from games.models import Device
from games.room.access import members_of
from games.room.live import presence
from games.room.loaded_room import Scene
from games.room.screens.fragments import digest
from games.room.screens.painter import Painter

logger = logging.getLogger(__name__)

SECONDS_TO_PUBLISH = 2
# The server sets this to its event loop, so that a view's or a background job's thread can hand a push over to it.
request_loop: ContextVar[asyncio.AbstractEventLoop] = ContextVar("request_loop")
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def group_of(code: str) -> str:
    return f"room.{code}"


def address_of(device: Device, language: str) -> str:
    return f"{device.pk}:{language}"


def message_for(scene: Scene) -> dict[str, Any]:
    members, rendered = members_of(scene), {}
    for language in {device.language for device in members}:
        with translation.override(language):
            painter = Painter(scene)
            for device, viewer in members.items():
                if device.language == language:
                    rendered[address_of(device, language)] = painter.screen(viewer).parts()
    return {"type": "room.changed", "version": scene.room.version, "screens": rendered, "roll": presence.roll_of(scene)}


def message_after_commit(scene: Scene) -> dict[str, Any]:
    """Never raises: the change is already committed, so the request must still report success."""
    try:
        return message_for(scene)
    except Exception:
        logger.exception("The screens could not be drawn")
        return bare_message(scene.room.version)


def bare_message(version: int) -> dict[str, Any]:
    """A push with no screens, which makes each socket load the room and render its own."""
    return {"type": "room.changed", "version": version, "screens": {}}


def storage_warning(language: str | None) -> str:
    """Warns the judge of a storage fault. Heartbeats and polls carry it, since a failed write causes no push."""
    if (fault := faults.current()) is None:
        return ""
    with translation.override(language):
        return translation.gettext(fault.advice)


def frame(
    parts: Iterable[Sequence[str]] = (), offline: list[int] | None = None, pace: int | None = None, fault: str = ""
) -> str:
    """The JSON that a page gets by socket or poll. `now` lets a phone with a wrong clock show correct countdowns."""
    content = {"now": round(time.time() * 1000), "offline": offline, "pace": pace, "fault": fault or None}
    text = _to_json({name: value for name, value in content.items() if value is not None})
    if regions := ",".join(_region_json(name, html) for name, html in parts):
        return f'{text.removesuffix("}")}, "regions": [{regions}]}}'
    return text


@lru_cache(maxsize=64)
def _region_json(name: str, html: str) -> str:
    """Cached, because a push sends the same public regions to every socket of the room."""
    return _to_json((name, digest(html), html))


def send(code: str, message: dict[str, Any]) -> None:
    """Publishes a message to the room's sockets.

    The server's threads schedule it on the event loop and do not wait for it. During shutdown the loop has stopped, so
    a waiting thread would keep the process from exiting.
    """
    if loop := request_loop.get(None):
        asyncio.run_coroutine_threadsafe(_publish(code, message), loop)
    else:
        async_to_sync(_publish)(code, message)


async def _publish(code: str, message: dict[str, Any]) -> None:
    """A failure is only logged: `consumers.close_deaf_sockets` later finds the sockets that it missed."""
    try:
        if not redis_outage.is_on():
            async with asyncio.timeout(SECONDS_TO_PUBLISH):
                await channel_layers["default"].group_send(group_of(code), message)
    except redis_outage.ERRORS as error:
        redis_outage.report(error)
    except Exception:
        # The change is already committed, so the request must still report success.
        logger.exception("A push could not be sent")
