"""Periodic jobs: step deadlines, heartbeat times, idle rooms, address changes, and sockets that missed a push.

Every process runs these jobs. The room's lock makes sure that each deadline is acted on only once.
"""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from games.common import faults
from games.models import Match, Room
from games.room import play
from games.room.clocks import lost_time
from games.room.live import hearing, push
from games.room.live.address_watch import AddressWatch
from games.room.live.consumers import close_deaf_sockets
from games.room.live.room_transaction import changing, make_up_lost_time
from games.room.loaded_room import Hook, Scene

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_TICKS = 0.25
SECONDS_BETWEEN_WATCHES = 0.5
SECONDS_BETWEEN_STANDSTILL_CHECKS = 1
SECONDS_BETWEEN_SOCKET_CHECKS = 1.5
SECONDS_BETWEEN_ADDRESS_CHECKS = 3
SECONDS_BETWEEN_SWEEPS = 600
IDLE_LIMIT = timedelta(days=1)
JOBS: list[tuple[Callable[[], None], float]] = []  # Subjects' jobs, each with its interval in seconds.

Application = Callable[..., Awaitable[Any]]


def _change_each(codes: Iterable[str], change: Hook) -> None:
    """An error in one room is logged, so that the others still get their turn."""
    for code in codes:
        try:
            with suppress(Room.DoesNotExist), changing(code, even_if_closed=True) as scene:
                change(scene)
        except Exception:
            logger.exception("A room's background job failed: %s", change.__name__)


def tick() -> None:
    now = time.time()
    is_heard = Q(heard_at=None) | Q(heard_at__range=(now - lost_time.RECENTLY, now + lost_time.LONGEST_GAP))
    _change_each(Match.objects.filter(is_heard, due__lte=now).values_list("room__code", flat=True), play.tick)


def keep_watch() -> None:
    """Updates `Match.heard_at` for rooms in contact since the last run, and gives back time lost to any gap."""
    hearing.pulse()
    if not (heard := hearing.take()):
        return
    live = Match.objects.filter(room__code__in=heard, finished_at=None)
    with transaction.atomic():
        # Rows locked by another process are skipped until the next run, so that two runs cannot deadlock.
        rows = list(live.select_for_update(of=["self"], skip_locked=True).values_list("pk", "room__code", "heard_at"))
        now = time.time()
        after_gap = {code for _pk, code, heard_at in rows if lost_time.has_gap(heard_at, now)}
        for is_locking in (False, True):
            steady = [pk for pk, code, _heard_at in rows if code not in after_gap and heard[code] == is_locking]
            Match.objects.filter(pk__in=steady).update(heard_at=now, phones_locked=is_locking)
    _change_each(after_gap, make_up_lost_time)


def announce_standstills() -> None:
    """Tells the screens of each room with no judge whose clock has just come to stand, since no tap would push that."""
    long_ago = time.time() - lost_time.STANDS_AFTER
    is_silent = Q(match__heard_at__lte=long_ago) | Q(match__heard_at=None, match__step_started__lte=long_ago)
    is_told = Q(match__stood_at__isnull=False, match__heard_at__isnull=False, match__stood_at=F("match__heard_at"))
    rooms = Room.objects.filter(is_silent, ~is_told, closed="", judge_plays=True, match__finished_at=None)

    def note(scene: Scene) -> None:
        if scene.is_live:
            lost_time.note_standstill(scene, time.time())

    _change_each(rooms.values_list("code", flat=True), note)


def close_idle_rooms() -> None:
    """A closed room keeps its finished games; an undecided one is abandoned."""
    cutoff = timezone.now() - IDLE_LIMIT

    def close(scene: Scene) -> None:
        if scene.room.active_at < cutoff:
            if scene.is_live:
                play.wind_up(scene)
            scene.room.update(closed="idle")

    _change_each(Room.objects.filter(closed="", active_at__lt=cutoff).values_list("code", flat=True), close)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    push.request_loop.set(asyncio.get_running_loop())
    while True:
        try:
            await job()
        except Exception as error:
            faults.record(error)
            logger.exception("A background job could not reach the database")
        await asyncio.sleep(seconds)


def with_ticker(application: Application) -> Application:
    """Starts the jobs at the first connection, because daphne has no start-up hook.

    After a restart the first connection comes at once, since open pages keep trying to reconnect.
    """
    tasks: list[asyncio.Task[None]] = []
    blocking = [(tick, SECONDS_BETWEEN_TICKS), (keep_watch, SECONDS_BETWEEN_WATCHES), *JOBS]
    blocking += [(close_idle_rooms, SECONDS_BETWEEN_SWEEPS), (AddressWatch().look, SECONDS_BETWEEN_ADDRESS_CHECKS)]
    blocking += [(announce_standstills, SECONDS_BETWEEN_STANDSTILL_CHECKS)]
    jobs = [(database_sync_to_async(job, thread_sensitive=False), seconds) for job, seconds in blocking]

    async def started(scope: dict[str, Any], receive: Application, send: Application) -> Any:
        if not tasks:
            for job, seconds in (*jobs, (close_deaf_sockets, SECONDS_BETWEEN_SOCKET_CHECKS)):
                tasks.append(asyncio.create_task(_repeat(job, seconds), context=contextvars.Context()))
        return await application(scope, receive, send)

    return started
