"""What all of the site's sockets have in common."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error as DatabaseFailure

from games.players import limits
from games.tables.live.threads import with_cache
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError

logger = logging.getLogger(__name__)

TRY_AGAIN = 4000
"""The close code after which a browser falls back on POST, and connects anew."""
TOO_MANY = 4429
"""The close code that refuses a socket with a 429. Its reason is the Retry-After."""


def is_same_site(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Channels' own validator lets any site in when every host is allowed."""
    values = {name: value.decode("latin-1").lower() for name, value in headers}
    origin = values.get(b"origin", "")
    try:
        same_host = urlsplit(origin).netloc == values.get(b"host")
    except ValueError:
        return False
    return bool(origin) and (same_host or origin == settings.PUBLIC_URL)


class SiteConsumer(AsyncWebsocketConsumer):
    """Its handlers run one at a time, and a failure of the database closes the socket."""

    channel_layer: Any
    base_send: Any
    place: limits.Place | None = None
    joined: tuple[str, ...] = ()
    closed = False

    async def admit(self) -> bool:
        """Whether to let it in. It sets `place`, and may raise LimitError."""
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop would make a task, and wait on a set of them, for every message."""
        self.scope, self.base_send, self._turn = scope, send, asyncio.Lock()
        self.channel_layer = get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        self._running: list[asyncio.Task[None]] = []
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self.in_background(self._listen_to_groups())
                # In this task, every message would wake each middleware that led here.
                closing = self._tasks.create_task(self._listen_to_browser(receive))
            await self.disconnect(closing.result())
        finally:
            await self._leave()

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """It is cancelled when the socket closes."""
        self._running = [task for task in self._running if not task.done()]
        self._running.append(self._tasks.create_task(work))

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method would first queue for Channels' one database thread.
        await self.in_turn(getattr(self, message["type"].replace(".", "_")), message)

    async def in_turn(self, handler: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        async with self._turn:
            try:
                if not self.closed:
                    await handler(*arguments)
            except NoSuchTableError:
                await self.close(TRY_AGAIN)
            except (DatabaseFailure, UnreadableGameError) as error:
                logger.error("A socket was closed: %s", error)
                await self.close(TRY_AGAIN)

    async def connect(self) -> None:
        try:
            if is_same_site(self.scope["headers"]) and await self.admit():
                await self.accept()
            else:
                await self.close()
        except limits.LimitError as error:
            await self.close(TOO_MANY, str(error.retry_after))

    async def listen_to(self, *groups: str) -> None:
        """These, and no others."""
        earlier, self.joined = self.joined, groups
        for group in set(earlier) - set(groups):
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in set(groups) - set(earlier):
            await self.channel_layer.group_add(group, self.channel_name)

    async def send_json(self, content: dict[str, Any]) -> None:
        await self.base_send({"type": "websocket.send", "text": orjson.dumps(content).decode()})

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closed = True
        await super().close(code, reason)

    async def _listen_to_browser(self, receive: Any) -> Any:
        """Until the socket closes. It returns the close code."""
        while (message := await receive())["type"] != "websocket.disconnect":
            await self.dispatch(message)
        async with self._turn:
            self.closed = True
            while self._running:
                self._running.pop().cancel()
        return message["code"]

    async def _listen_to_groups(self) -> None:
        while True:
            await self.dispatch(await self.channel_layer.receive(self.channel_name))

    async def _leave(self) -> None:
        if self.place:
            await with_cache(self.place.give_up)
        await self.listen_to()
        # A layer forgets a channel only when a wait on it is cancelled.
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                while self.channel_name in self.channel_layer.channels:
                    await self.channel_layer.receive(self.channel_name)
