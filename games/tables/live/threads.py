"""Threads for the sockets' blocking work.

Channels would run it all on one thread, where one slow table stalls every other, and would
reconnect to the database each time. These threads keep their connections.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import TypeVar
from weakref import WeakKeyDictionary

from django.conf import settings
from django.core.exceptions import SynchronousOnlyOperation
from django.db import Error, connection

from games.tables.live.load import load

T = TypeVar("T")

AT_ONCE = 16
LONG_WAIT = 0.3
"""Seconds in line, beyond which the process is busy."""

_workers = ThreadPoolExecutor(max_workers=4, thread_name_prefix="table")
_lines: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


async def in_worker(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_workers, _run, work)


async def in_line(work: Callable[[], T]) -> T:
    """`in_worker`, for what a browser asks of its socket. Only a few such jobs go at once.

    Workers are quicker than the event loop, which draws and sends what they return. Unchecked, they
    would pass it the whole backlog, and every page would wait seconds for each turn of the loop.
    """
    loop, since = asyncio.get_running_loop(), monotonic()
    async with _lines.get(loop) or _lines.setdefault(loop, asyncio.Semaphore(AT_ONCE)):
        if monotonic() - since >= LONG_WAIT:
            load.note_busy()
        return await in_worker(work)


async def with_cache(work: Callable[[], T]) -> T:
    """For work that uses the cache, and the database only for what has lapsed from it.

    Without Redis it seldom has to wait. It may be begun twice.
    """
    if not settings.REDIS_URL:
        with suppress(SynchronousOnlyOperation):
            return work()
    return await in_worker(work)


def _run(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()
        raise
