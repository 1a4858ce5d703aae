"""Channels' websocket consumer, made cheaper for pages that each send a heartbeat and hear every push."""

from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer


class LeanConsumer(AsyncWebsocketConsumer):
    """Handles a message without leaving the event loop.

    Before each message, Channels switches to a thread to close stale database connections. This class does not, so
    its handlers must reach the database only through `database_sync_to_async`, which closes them itself.
    """

    async def dispatch(self, message: dict[str, Any]) -> None:
        await getattr(self, get_handler_name(message))(message)
