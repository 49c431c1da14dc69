"""On SQLite, requests and batches go to their threads one at a time. A socket's move does not.

Python's sqlite3 offers the interpreter to another thread at every step of a query. Side by side,
the pages of a class took a third more processor time than one after another.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from django.db import connection

T = TypeVar("T")

QUICK = 0.05
"""Seconds, after which a job carries on but no longer keeps the next one waiting."""

_turnstiles: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


async def one_at_a_time(start: Callable[[], Awaitable[T]]) -> T:
    if connection.vendor != "sqlite":
        return await start()
    async with _turnstiles.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        job = asyncio.ensure_future(start())
        await asyncio.wait([job], timeout=QUICK)
    return await job
