"""The channel layer of a site with several processes.

A message reaches this process's sockets at once. One task carries messages to and from the other
processes through channels_redis, so a Redis that is slow, hung or away keeps no socket waiting.
"""

import asyncio
import logging
import secrets
from collections import deque
from contextlib import suppress
from contextvars import Context
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import ConnectionError as RedisConnectionError

from gofish_site.backends.breaker import RestingError, breaker_for
from gofish_site.backends.layer import LocalChannelLayer

logger = logging.getLogger(__name__)

PATIENCE = 5
"""Seconds. Nobody waits for the task, and a busy process must not blame Redis for its own delay."""
RECONNECT_AFTER = 0.5
HEAD_START = 1.5
"""Seconds for the other processes to subscribe again, before what has waited is sent to them."""
MOST_UNSENT = 1000
"""The oldest give way. Whoever misses one catches up at their heartbeat."""


class RelayChannelLayer(LocalChannelLayer):
    """Only groups reach other processes, and a message's "state" key stays in this one."""

    def __init__(self, url: str, **options: Any) -> None:
        super().__init__(**options)
        self.breaker = breaker_for(url)
        host = {"address": url, "socket_connect_timeout": PATIENCE, "socket_timeout": PATIENCE}
        # The core Redis layer closes idle sockets and drops simultaneous broadcasts.
        self.redis = RedisPubSubChannelLayer(hosts=[host], prefix="relay")
        self.signature = secrets.token_hex(8)
        self.unsent: deque[tuple[str, dict[str, Any]]] = deque(maxlen=MOST_UNSENT)
        self.regrouped: set[str] = set()
        self.has_work = asyncio.Event()
        self.has_heard = False
        self.task: asyncio.Task[None] | None = None

    async def group_add(self, group: str, channel: str) -> None:
        if not self.task or self.task.done():
            self.has_work = asyncio.Event()
            self.task = asyncio.create_task(self._relay(), context=Context())
        if group not in self.groups:
            self._regroup(group)
        await super().group_add(group, channel)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if group not in self.groups:
            self._regroup(group)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if not self.task or self.task.done():
            # No socket has come yet. This may be a command, which would end before any task ran.
            await self._send_now(group, message)
        elif (home := self.task.get_loop()) is not asyncio.get_running_loop():
            asyncio.run_coroutine_threadsafe(self.group_send(group, message), home)
        else:
            await super().group_send(group, message)
            self.unsent.append((group, message))
            self.has_work.set()

    async def _send_now(self, group: str, message: dict[str, Any]) -> None:
        with suppress(RestingError):
            async with self.breaker.deadline():
                try:
                    await self._publish(group, message)
                except RedisConnectionError:
                    # Older redis-py learns only by sending that Redis has restarted.
                    await self._publish(group, message)

    async def _publish(self, group: str, message: dict[str, Any]) -> None:
        shared = {key: value for key, value in message.items() if key != "state"}
        await self.redis.group_send(group, [self.signature, group, shared])

    def _regroup(self, group: str) -> None:
        self.regrouped.add(group)
        self.has_work.set()

    async def _relay(self) -> None:
        """After any failure it begins anew, with new connections."""
        head_start = 0.0
        while True:
            try:
                await self._connect_and_relay(head_start)
            except Exception as error:
                logger.warning("Broadcasts to other processes are held up: %r", error)
            await asyncio.sleep(RECONNECT_AFTER)
            head_start = HEAD_START

    async def _connect_and_relay(self, head_start: float) -> None:
        tasks: list[asyncio.Task[None]] = []
        try:
            async with asyncio.timeout(PATIENCE):
                channel = await self.redis.new_channel()
            self.regrouped = set(self.groups)
            jobs = self._talk(channel, head_start), self._listen(channel), self._check(channel)
            tasks += map(asyncio.create_task, jobs)
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            # Before they wake, or the listener would try to take its leave of Redis.
            with suppress(Exception):
                async with asyncio.timeout(PATIENCE):
                    await self.redis.flush()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _talk(self, channel: str, head_start: float) -> None:
        await self._subscribe(channel)
        await asyncio.sleep(head_start)
        while True:
            self.has_work.clear()
            await self._subscribe(channel)
            if not self.unsent:
                await self.has_work.wait()
                continue
            # It stays in line until it is sent, since to hear a message twice does no harm.
            first = self.unsent[0]
            await self._publish(*first)
            if self.unsent[0] is first:
                self.unsent.popleft()

    async def _subscribe(self, channel: str) -> None:
        while self.regrouped:
            group = self.regrouped.pop()
            change = self.redis.group_add if group in self.groups else self.redis.group_discard
            await change(group, channel)

    async def _listen(self, channel: str) -> None:
        while True:
            signature, group, message = await self.redis.receive(channel)
            self.has_heard = True
            if signature != self.signature:
                await super().group_send(group, message)

    async def _check(self, channel: str) -> None:
        """A connection that has died in silence is found by sending ourselves a message."""
        while True:
            await asyncio.sleep(PATIENCE)
            if not self.has_heard:
                await self.redis.send(channel, [self.signature, "", {}])
                await asyncio.sleep(PATIENCE)
            if not self.has_heard:
                raise TimeoutError
            self.has_heard = False
