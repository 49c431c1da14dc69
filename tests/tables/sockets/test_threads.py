import asyncio
from threading import Event

import pytest

from games.tables.live.threads import in_worker

pytestmark = pytest.mark.asyncio


async def test_no_job_waits_behind_a_stalled_one_whose_caller_has_gone():
    began, freed = Event(), Event()
    stalled = asyncio.create_task(in_worker(lambda: began.set() or freed.wait(30)))
    await asyncio.to_thread(began.wait)
    stalled.cancel()
    try:
        assert await asyncio.wait_for(in_worker(freed.is_set), 20) is False
    finally:
        freed.set()
