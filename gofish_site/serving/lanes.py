"""Lets only so many requests at a time into Django, which gives each a thread of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import cache
from typing import Any, TypeAlias

from django.utils import translation

from games.players import limits
from games.players.languages import socket_language
from gofish_site import errors

Application: TypeAlias = Callable[[Any, Any, Any], Awaitable[None]]

AT_ONCE = 16
MOST_WAITING = 1000
"""Requests beyond these are refused."""


class Lane:
    def __init__(self, at_once: int) -> None:
        self.places, self.waiting = asyncio.Semaphore(at_once), 0

    async def __aenter__(self) -> None:
        self.waiting += 1
        try:
            await self.places.acquire()
        finally:
            self.waiting -= 1

    async def __aexit__(self, *exception: object) -> None:
        self.places.release()


class InLanes:
    """Tables have their own lane. While they are kept waiting, other pages go in single file."""

    def __init__(self, pages: Application) -> None:
        self.pages = pages
        self.tables, self.others, self.single_file = Lane(AT_ONCE), Lane(AT_ONCE), Lane(1)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        lanes = self._lanes_for(scope["path"])
        if any(lane.waiting >= MOST_WAITING for lane in lanes):
            await _refuse(scope, send)
            return
        async with AsyncExitStack() as held:
            for lane in lanes:
                await held.enter_async_context(lane)

            async def give_way_and_send(message: dict[str, Any]) -> None:
                # A long download must not keep its place.
                await held.aclose()
                await send(message)

            await self.pages(scope, receive, give_way_and_send)

    def _lanes_for(self, path: str) -> list[Lane]:
        if path.startswith("/t/"):
            return [self.tables]
        if path == "/healthz":
            return []
        return [self.single_file, self.others] if limits.is_busy() else [self.others]


async def _refuse(scope: Any, send: Any) -> None:
    headers = [(b"content-type", b"text/html; charset=utf-8"), (b"retry-after", b"10")]
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    page = _apology(socket_language(scope | {"cookies": {}}))
    await send({"type": "http.response.body", "body": page})


@cache
def _apology(language: str) -> bytes:
    with translation.override(language):
        return errors.too_busy().content
