"""Threads for the sockets' blocking work.

Channels would run it all on one thread, where one slow table stalls every other, and would
reconnect to the database each time. These threads keep their connections.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import SynchronousOnlyOperation
from django.db import Error, connection

from games.players import limits

T = TypeVar("T")

LONG_QUEUE = 60
"""Jobs, which are about a third of a second's work."""

_pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="table")
_unfinished = 0


async def in_worker(work: Callable[[], T]) -> T:
    global _unfinished
    _unfinished += 1
    if _unfinished > LONG_QUEUE:
        limits.note_busy()
    try:
        return await asyncio.get_running_loop().run_in_executor(_pool, _run, work)
    finally:
        _unfinished -= 1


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
