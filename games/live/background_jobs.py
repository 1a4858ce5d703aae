"""What the server does with no request: acts on deadlines, closes idle rooms, and drops sockets that miss pushes.

Every process runs these jobs. The room's lock makes sure that each deadline is acted on only once.
"""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.utils import timezone

from games.actions import play
from games.live.consumers import close_deaf_sockets
from games.live.room_transaction import changing
from games.models import Match, Room

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TICKS = 0.25
SECONDS_BETWEEN_SOCKET_CHECKS = 1.5
SECONDS_BETWEEN_SWEEPS = 600
IDLE_LIMIT = timedelta(days=1)
Application = Callable[..., Awaitable[Any]]


def tick() -> None:
    for code in Match.objects.filter(due__lte=time.time()).values_list("room__code", flat=True):
        try:
            with suppress(Room.DoesNotExist), changing(code, even_if_closed=True) as scene:
                play.tick(scene)
        except Exception:
            logger.exception("A deadline could not be acted on")  # The other rooms still get theirs.


def close_idle_rooms() -> None:
    """A closed room keeps its finished games; an unfinished one is abandoned."""
    cutoff = timezone.now() - IDLE_LIMIT
    for code in Room.objects.filter(closed="", active_at__lt=cutoff).values_list("code", flat=True):
        with suppress(Room.DoesNotExist), changing(code, even_if_closed=True) as scene:
            if scene.room.active_at < cutoff:
                if scene.is_live:
                    play.abandon(scene)
                scene.room.closed = "idle"
                scene.room.save(update_fields=["closed"])


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await job()
        except Exception:
            logger.exception("A background job could not reach the database")
        await asyncio.sleep(seconds)


def with_ticker(application: Application) -> Application:
    """Starts the jobs at the first connection, because daphne has no start-up hook.

    After a restart that comes at once, since open pages keep trying to reconnect.
    """
    tasks: list[asyncio.Task[None]] = []
    jobs = (
        (database_sync_to_async(tick, thread_sensitive=False), SECONDS_BETWEEN_TICKS),
        (database_sync_to_async(close_idle_rooms, thread_sensitive=False), SECONDS_BETWEEN_SWEEPS),
        (close_deaf_sockets, SECONDS_BETWEEN_SOCKET_CHECKS),
    )

    async def started(scope: dict[str, Any], receive: Application, send: Application) -> Any:
        if not tasks:
            for job, seconds in jobs:
                tasks.append(asyncio.create_task(_repeat(job, seconds), context=contextvars.Context()))
        return await application(scope, receive, send)

    return started
