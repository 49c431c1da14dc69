"""Lets only so many requests at a time into Django, where each takes a thread."""

import asyncio
from functools import cache
from typing import Any

from django.utils import translation

from games.players.languages import socket_language
from games.tables.live.load import load
from gofish_site import errors, own_answers
from gofish_site.serving.tunnels import Application

AT_ONCE = 8
MOST_WAITING = 500
PATIENCE = {"/t/": 9, "/account/": 60, "/": 60}
"""A lane for each start of a path, and the seconds for which a request may wait in it.

A table's script gives up sooner than a person does. Passwords are slow to check, and no other page
should wait behind them.
"""
SCRIPTS_WHILE_BUSY = (2, 2)
"""At once, and seconds. A move costs several times more by POST, and its page sends it again."""
PLACES = AT_ONCE * len(PATIENCE) + SCRIPTS_WHILE_BUSY[0]
HEALTH = "/healthz"
"""It waits in no lane."""


class Lane:
    def __init__(self, at_once: int, patience: float) -> None:
        self.places, self.patience, self.waiting = asyncio.Semaphore(at_once), patience, 0

    async def enter(self) -> bool:
        """False if the request should be refused, before work is spent on one that was given up."""
        if self.waiting >= MOST_WAITING:
            return False
        self.waiting += 1
        try:
            async with asyncio.timeout(self.patience):
                return await self.places.acquire()
        except TimeoutError:
            return False
        finally:
            self.waiting -= 1


class InLanes:
    def __init__(self, pages: Application) -> None:
        self.pages = pages
        self.lanes = {start: Lane(AT_ONCE, seconds) for start, seconds in PATIENCE.items()}
        self.scripts = Lane(*SCRIPTS_WHILE_BUSY)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == HEALTH:
            await self.pages(scope, receive, send)
            return
        lane = self._lane_for(scope)
        if not await lane.enter():
            await _refuse(scope, send)
            return
        try:
            await self.pages(scope, receive, send)
        finally:
            lane.places.release()

    def _lane_for(self, scope: dict[str, Any]) -> Lane:
        start = next((each for each in self.lanes if scope["path"].startswith(each)), "/")
        if start != "/t/":
            return self.lanes[start]
        if self.lanes[start].waiting + self.scripts.waiting >= 2 * AT_ONCE:
            load.note_busy()
        from_script = (b"accept", b"application/json") in scope["headers"]
        return self.scripts if from_script and load.is_busy else self.lanes[start]


async def _refuse(scope: dict[str, Any], send: Any) -> None:
    named = [
        ("Content-Type", "text/html; charset=utf-8"),
        ("Retry-After", "10"),
        own_answers.HEADER,
    ]
    if scope["method"] == "GET":
        # A page that was turned away loads itself again, as a class's tablets must.
        named.append(("Refresh", "3"))
    headers = [(name.lower().encode(), value.encode()) for name, value in named]
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    page = _apology(socket_language(scope | {"cookies": {}}))
    await send({"type": "http.response.body", "body": page})


@cache
def _apology(language: str) -> bytes:
    with translation.override(language):
        return errors.too_busy().content
