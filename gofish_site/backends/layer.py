"""The channel layer of a site with one process."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from channels.layers import BaseChannelLayer


@dataclass(slots=True)
class Mailbox:
    """For one listener. An `asyncio.Queue` would take 3 KB for each socket."""

    messages: list[dict[str, Any]] = field(default_factory=list)
    listener: asyncio.Future[None] | None = None

    def put(self, message: dict[str, Any]) -> None:
        self.messages.append(message)
        if self.listener and not self.listener.done():
            self.listener.set_result(None)

    async def get(self) -> dict[str, Any]:
        if not self.messages:
            self.listener = asyncio.get_running_loop().create_future()
            await self.listener
        return self.messages.pop(0)


class LocalChannelLayer(BaseChannelLayer):
    """The stock layer sweeps every channel, and makes a task and a queue, for each message.

    As with Redis's pub/sub layer, a channel lasts until its listener is cancelled.
    """

    extensions = ["groups", "flush", "local"]
    """By "local", a message's `state` may be any object, and reaches only this process."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.channels: dict[str, Mailbox] = {}
        self.groups: defaultdict[str, set[str]] = defaultdict(set)
        self.numbers = count()

    async def new_channel(self) -> str:
        channel = f"local.{next(self.numbers)}"
        self.channels[channel] = Mailbox()
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        """A listener that is far behind misses the message, and catches up at its heartbeat."""
        if (mailbox := self.channels.get(channel)) and len(mailbox.messages) < self.capacity:
            mailbox.put(message)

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
