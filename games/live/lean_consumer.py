"""Channels' websocket consumer with a cheaper loop, since every page sends a heartbeat and hears every push."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import channel_layers


class LeanConsumer(AsyncWebsocketConsumer):
    """Handlers still run one at a time. They must not hold a database connection."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Two tasks for the socket's life, where Channels starts one for each message and waits on a set."""
        self.scope, self.base_send, self.channel_layer = scope, send, channel_layers[self.channel_layer_alias]
        self.channel_name = await self.channel_layer.new_channel()
        turn = asyncio.Lock()

        async def listen(source: Callable[[], Awaitable[dict[str, Any]]]) -> None:
            while True:
                message = await source()
                async with turn:
                    await self.dispatch(message)

        sources = (receive, lambda: self.channel_layer.receive(self.channel_name))
        listeners = [asyncio.create_task(listen(source)) for source in sources]
        try:
            with suppress(StopConsumer):
                await next(asyncio.as_completed(listeners))
        finally:
            for listener in listeners:
                listener.cancel()
            await asyncio.gather(*listeners, return_exceptions=True)

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would hop to a thread here, to close database connections."""
        await getattr(self, get_handler_name(message))(message)
