"""The channel layer of a site with one process."""

import asyncio
from collections import defaultdict
from itertools import count
from typing import Any

from channels.layers import BaseChannelLayer


class LocalChannelLayer(BaseChannelLayer):
    """The stock layer sweeps every channel, and makes a task and a queue, for each message.

    As with Redis's pub/sub layer, a channel lasts until its listener is cancelled.
    """

    extensions = ["groups", "flush", "local"]
    """By "local", a message's `state` may be any object, and reaches only this process."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.channels: dict[str, asyncio.Queue[dict[str, Any]]] = {}
        self.groups: defaultdict[str, set[str]] = defaultdict(set)
        self.numbers = count()

    async def new_channel(self) -> str:
        channel = f"local.{next(self.numbers)}"
        self.channels[channel] = asyncio.Queue(self.capacity)
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        """A listener that is far behind misses the message, and catches up at its heartbeat."""
        if (queue := self.channels.get(channel)) and not queue.full():
            queue.put_nowait(message)

    async def receive(self, channel: str) -> dict[str, Any]:
        try:
            return await self.channels[channel].get()
        except asyncio.CancelledError:
            self.channels.pop(channel, None)
            raise

    async def group_add(self, group: str, channel: str) -> None:
        self.groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.groups[group].discard(channel)
        if not self.groups[group]:
            del self.groups[group]

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in tuple(self.groups.get(group, ())):
            await self.send(channel, message)

    async def flush(self) -> None:
        self.groups.clear()
