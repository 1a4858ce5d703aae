"""The channel layer of a single process. It implements the part of Channels' specification that pushes use.

Channels' in-memory layer copies each message for each socket, and scans all sockets for expired messages at every
send and receive. Here nothing expires, because a consumer always leaves its group when it ends.
"""

from asyncio import Queue, QueueFull
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

Message = dict[str, Any]


class LocalChannelLayer:
    def __init__(self, capacity: int = 100) -> None:
        self.capacity = capacity
        self.groups: dict[str, dict[str, Queue[Message]]] = {}
        # A channel's queue lasts as long as a group holds it or a consumer waits on it.
        self.queues: WeakValueDictionary[str, Queue[Message]] = WeakValueDictionary()

    def _queue_of(self, channel: str) -> Queue[Message]:
        if (queue := self.queues.get(channel)) is None:
            queue = self.queues[channel] = Queue(self.capacity)
        return queue

    async def new_channel(self) -> str:
        return uuid4().hex

    async def receive(self, channel: str) -> Message:
        return await self._queue_of(channel).get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, {})[channel] = self._queue_of(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, {})
        members.pop(channel, None)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        """Every member gets the same object, so no consumer may change it. A member whose queue is full misses it."""
        for queue in self.groups.get(group, {}).values():
            try:
                queue.put_nowait(message)
            except QueueFull:
                continue
