"""The channel layer of a single process."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_CLEANINGS = 5.0


class LocalChannelLayer(InMemoryChannelLayer):
    """Channels' in-memory layer, less two costs that grow with the number of sockets.

    It relies on that layer's private `_clean_expired`, and on how it stores groups and queues.
    """

    next_cleaning = 0.0

    def _clean_expired(self) -> None:
        """Looks for expired messages at intervals. The stock layer checks every socket on each send and receive."""
        if (now := time.monotonic()) >= self.next_cleaning:
            self.next_cleaning = now + SECONDS_BETWEEN_CLEANINGS
            super()._clean_expired()  # type: ignore[misc]

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Gives every member the same message object, so no consumer may change a message.

        The stock layer starts a task and makes a deep copy for each member.
        """
        self._clean_expired()
        for channel in self.groups.get(group, ()):
            queue = self.channels.setdefault(channel, asyncio.Queue(self.capacity))
            with suppress(asyncio.QueueFull):
                queue.put_nowait((time.time() + self.expiry, message))
