"""Lets only so many requests at a time into Django, which gives each a thread of its own."""

import asyncio
from contextlib import AsyncExitStack
from functools import cache
from typing import Any

from django.utils import translation

from games.players import limits
from games.players.languages import socket_language
from gofish_site import errors, own_answers
from gofish_site.serving.tunnels import Application

AT_ONCE = 16
MOST_WAITING = 500
LONGEST_WAIT = 60
"""Seconds. Requests beyond either are refused, before work is spent on one that was given up."""
LONGEST_WAIT_AT_A_TABLE = 9
"""A page's script gives up sooner than a person does."""
SCRIPTS_WHILE_BUSY = 2
LONGEST_WAIT_WHILE_BUSY = 2
"""A move costs several times more by POST. Its page sends it again, by then often on a socket."""


class Lane:
    def __init__(self, at_once: int, patience: float) -> None:
        self.places, self.patience, self.waiting = asyncio.Semaphore(at_once), patience, 0

    async def __aenter__(self) -> None:
        """Raises TimeoutError."""
        if self.waiting >= MOST_WAITING:
            raise TimeoutError
        self.waiting += 1
        try:
            async with asyncio.timeout(self.patience):
                await self.places.acquire()
        finally:
            self.waiting -= 1

    async def __aexit__(self, *exception: object) -> None:
        self.places.release()


class InLanes:
    """Tables have their own lane. While they are kept waiting, other pages go in single file."""

    def __init__(self, pages: Application) -> None:
        self.pages = pages
        self.tables, self.single_file = (
            Lane(AT_ONCE, LONGEST_WAIT_AT_A_TABLE),
            Lane(1, LONGEST_WAIT),
        )
        self.scripts = Lane(SCRIPTS_WHILE_BUSY, LONGEST_WAIT_WHILE_BUSY)
        self.accounts, self.others = Lane(AT_ONCE, LONGEST_WAIT), Lane(AT_ONCE, LONGEST_WAIT)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        async with AsyncExitStack() as held:
            try:
                for lane in self._lanes_for(scope):
                    await held.enter_async_context(lane)
            except TimeoutError:
                await _refuse(scope, send)
                return

            async def give_way_and_send(message: dict[str, Any]) -> None:
                # A long download must not keep its place.
                await held.aclose()
                await send(message)

            await self.pages(scope, receive, give_way_and_send)

    def _lanes_for(self, scope: dict[str, Any]) -> list[Lane]:
        path = scope["path"]
        if path == "/healthz":
            return []
        if path.startswith("/account/"):
            # Passwords are slow to check, and no other page should wait behind them.
            return [self.accounts]
        if not path.startswith("/t/"):
            return [self.single_file, self.others] if limits.is_busy() else [self.others]
        if self.tables.waiting + self.scripts.waiting >= AT_ONCE:
            limits.note_busy()
            if path.endswith("/news/"):
                # A page that polls asks again, and one whose socket is slow learns to wait.
                raise TimeoutError
        from_script = (b"accept", b"application/json") in scope["headers"]
        return [self.scripts if from_script and limits.is_busy() else self.tables]


async def _refuse(scope: dict[str, Any], send: Any) -> None:
    headers = [(b"content-type", b"text/html; charset=utf-8"), (b"retry-after", b"10")]
    headers.append((own_answers.HEADER[0].lower().encode(), own_answers.HEADER[1].encode()))
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    page = _apology(socket_language(scope | {"cookies": {}}))
    await send({"type": "http.response.body", "body": page})


@cache
def _apology(language: str) -> bytes:
    with translation.override(language):
        return errors.too_busy().content
