"""Threads for the sockets' blocking work.

Channels would run it all on one thread, where one slow table stalls every other, and would
reconnect to the database each time. These threads keep their connections.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, connection

T = TypeVar("T")

_pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="table")


async def in_worker(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_pool, _run, work)


def _run(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()
        raise
