"""A minimal WebSocket consumer, with less overhead for each heartbeat and push than Channels' own.

For every message, Channels' consumer starts a task and switches to a thread to close stale database connections.
This one does neither, so its handlers must use the database through `database_sync_to_async`, which closes them.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from channels.layers import channel_layers

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class LeanConsumer:
    """An ASGI application for one socket. As in Channels, its handlers run one at a time."""

    group = ""

    @classmethod
    def as_asgi(cls) -> Callable[..., Awaitable[None]]:
        async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
            await cls()(scope, receive, send)

        return application

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        self.scope, self.base_send, self.channel_layer = scope, send, channel_layers["default"]
        self.channel_name = await self.channel_layer.new_channel()
        lock = asyncio.Lock()

        async def listen(next_message: Receive) -> None:
            while True:
                message = await next_message()
                async with lock:
                    await self.dispatch(message)
                if message["type"] == "websocket.disconnect":
                    return

        sources = receive, lambda: self.channel_layer.receive(self.channel_name)
        listeners = [asyncio.create_task(listen(source)) for source in sources]
        try:
            [ended, *_others], _pending = await asyncio.wait(listeners, return_when=asyncio.FIRST_COMPLETED)
            ended.result()  # This raises a handler's error.
        finally:
            for listener in listeners:
                listener.cancel()
            await asyncio.gather(*listeners, return_exceptions=True)
            if self.group:
                await self.channel_layer.group_discard(self.group, self.channel_name)

    async def dispatch(self, message: Message) -> None:
        match message["type"]:
            case "websocket.receive":
                await self.receive(message.get("text"))
            case "websocket.connect":
                await self.connect()
            case "websocket.disconnect":
                await self.disconnect(message["code"])
            case _:
                await self.pushed(message)

    async def connect(self) -> None:
        """Must accept or close the socket."""

    async def receive(self, text: str | None) -> None:
        """Handles a message from the page."""

    async def pushed(self, message: Message) -> None:
        """Handles a message that was sent to the group."""

    async def disconnect(self, code: int) -> None:
        """Runs when the socket has closed."""

    async def join(self, group: str) -> None:
        """Joins the socket's one group. It leaves again when the consumer ends, even by an error."""
        self.group = group
        await self.channel_layer.group_add(group, self.channel_name)

    async def accept(self) -> None:
        await self.base_send({"type": "websocket.accept"})

    async def send(self, text: str) -> None:
        await self.base_send({"type": "websocket.send", "text": text})

    async def close(self, code: int) -> None:
        await self.base_send({"type": "websocket.close", "code": code})
