"""The websocket of a room's page. It pushes screens and answers heartbeats. Taps come as POSTs instead."""

import io
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation

from games.common import devices, redis_outage
from games.common.fields import clean_code
from games.common.limits import MOST_SOCKETS
from games.engine.words import RefusedError
from games.models import Device, Room
from games.room import access
from games.room.live import hearing, presence, push
from games.room.live.lean_consumer import LeanConsumer
from games.room.live.room_transaction import in_room
from games.room.screens.fragments import LAYOUT
from games.room.screens.painter import Painter

CHECK_IN_SECONDS = 5  # A phone's presence is refreshed at most this often.
# The interval between a page's heartbeats. The short one detects a dead socket sooner, but with more than a few rooms
# open, answering that many heartbeats would slow the taps down.
BRISK_MS, CALM_MS, FEW_ROOMS = 900, 3000, 15
# Websocket close codes.
REFUSED = 4004
RECONNECT = 4013
_open_sockets: dict[str, set["RoomConsumer"]] = {}
T = TypeVar("T")


async def _with_cache(call: Callable[..., T], *arguments: object) -> T:
    """Runs a call that uses the cache. Redis can block, so it gets a thread. The in-memory cache needs none."""
    return await sync_to_async(call, thread_sensitive=False)(*arguments) if settings.REDIS_URL else call(*arguments)


class RoomConsumer(LeanConsumer):
    """One open page of a room. It sends that page its own viewer's screen, and never anybody else's."""

    code = ""
    device_id: int | None = None
    address: str | None = None  # The key of this viewer's screen in a push. A visitor or a TV has none.
    version = -1
    owed_version = -1  # The room's version at the last run of `close_deaf_sockets`.
    roll = presence.Roll()
    checked_in_at = 0.0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            if not redis_outage.is_on():
                await super().__call__(scope, receive, send)
                return
        except redis_outage.ERRORS as error:
            redis_outage.report(error)
        finally:
            self._forget()
        # Redis is down, so no push would arrive. The page polls, and keeps trying to reconnect.
        await send({"type": "websocket.close", "code": RECONNECT})

    def _forget(self) -> None:
        others = _open_sockets.get(self.code, set())
        others.discard(self)
        if not others:
            _open_sockets.pop(self.code, None)

    async def connect(self) -> None:
        self.request = ASGIRequest({**self.scope, "method": "GET"}, io.BytesIO())
        self.code = clean_code(self.scope["url_route"]["kwargs"]["code"])
        self.host = self.request.headers.get("Host", "")
        self.is_tv = "tv" in self.request.GET
        asked = self.request.GET.get("language", "")
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.sent: dict[str, str] = {}
        if not (self.code and self.code.isascii()) or len(_open_sockets.get(self.code, ())) >= MOST_SOCKETS:
            await self.close(REFUSED)
            return
        _open_sockets.setdefault(self.code, set()).add(self)
        # The group is joined before the room is read, so that a change between the two is not missed.
        await self.join(push.group_of(self.code))
        if parts := await self._paint():
            await self.accept()
            await self._forward(parts)
            await self.receive(None)

    async def disconnect(self, code: int) -> None:
        if self.device_id:
            await _with_cache(presence.check_out, self.code, self.device_id)

    async def receive(self, text: str | None) -> None:
        """Answers a heartbeat. `text` may give the page's state: "hidden", "locking" or "speaking" (the voice)."""
        speaker = devices.cookie_hash_of(self.request.COOKIES) if text == "speaking" else ""
        if text != "hidden" and hearing.counts(self.roll, self.device_id, is_tv=self.is_tv, speaker=speaker):
            hearing.record(self.code, is_locking=text == "locking")
        offline, now = None, time.monotonic()
        if self.device_id and (self.device_id == self.roll.judge_id or now > self.checked_in_at + CHECK_IN_SECONDS):
            self.checked_in_at = now
            offline = await _with_cache(presence.check_in, self.code, self.device_id, self.roll, self.host)
        pace = BRISK_MS if len(_open_sockets) <= FEW_ROOMS else CALM_MS
        fault = push.storage_warning(self.language) if self.device_id == self.roll.judge_id else ""
        await self.send(push.frame(offline=offline, pace=pace, fault=fault))

    async def pushed(self, message: dict[str, Any]) -> None:
        if message["version"] <= self.version:
            return
        if parts := message["screens"].get(self.address):
            self.version, self.roll = message["version"], presence.Roll(*message["roll"])
            await self._forward(parts)
        elif parts := await self._paint():
            await self._forward(parts)

    async def _paint(self) -> Sequence[tuple[str, str]]:
        """Renders this socket's own screen. The viewer is looked up again, in case he has taken or lost a seat."""
        known = self.device_id
        try:
            parts: Sequence[tuple[str, str]] = await database_sync_to_async(self._read, thread_sensitive=False)()
        except RefusedError:
            await self.close(REFUSED)
            return ()
        if self.device_id and self.device_id != known:
            self.checked_in_at = time.monotonic()
            await _with_cache(presence.check_in, self.code, self.device_id, self.roll, self.host)
        return parts

    def _read(self) -> Sequence[tuple[str, str]]:
        devices.check_cookie_arrived(self.request)
        with in_room(self.request, self.code) as (scene, viewer), translation.override(self.language):
            viewer = access.on_page(viewer, self.request, self.request.GET.get("tv"))
            device = viewer.device
            is_first_read = self.version < 0
            self.device_id = device.pk if device else None
            self.address = push.address_of(device, self.language) if device else None
            self.version, self.roll = scene.room.version, presence.roll_of(scene)
            parts = Painter(scene).screen(viewer).parts()
        if device and is_first_read and device.language != self.language:
            Device.objects.filter(pk=device.pk).update(language=self.language)
        return parts

    async def _forward(self, parts: Sequence[tuple[str, str]]) -> None:
        """Sends only changed regions. Resending others would reset a half-made choice and reveal that someone acted."""
        regions = dict(parts)
        if regions[LAYOUT] != self.sent.get(LAYOUT):
            self.sent = {}
        if changed := [(name, html) for name, html in regions.items() if self.sent.get(name) != html]:
            self.sent = regions
            await self.send(push.frame(changed))


async def close_deaf_sockets() -> None:
    """Closes each socket that has missed a push, so that its page reconnects and gets the whole screen.

    A push is lost when Redis restarts, a queue fills or a process dies just after its commit. A socket has missed one
    if it is still behind the version that its room had at the previous call.
    """
    if not _open_sockets:
        return
    listening = [socket for sockets in _open_sockets.values() for socket in sockets if socket.version >= 0]
    rooms = Room.objects.filter(code__in=list(_open_sockets)).values_list("code", "version")
    versions: dict[str, int] = await database_sync_to_async(lambda: dict(rooms), thread_sensitive=False)()
    for socket in listening:
        if socket.version < socket.owed_version:
            await socket.close(RECONNECT)
        socket.owed_version = versions.get(socket.code, socket.version + 1)  # Its room may have been deleted.
