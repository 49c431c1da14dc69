"""Reads tables' versions for heartbeats, many in one statement when many are waiting.

A trip to a worker for each heartbeat would feed on itself: the further a process fell behind, the
fewer sockets would have heard news lately, and the more of them would ask.
"""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from games.tables.live.threads import in_worker
from games.tables.storage import sql

MOST_IN_A_BATCH = 500


@dataclass
class _Batch:
    reading: asyncio.Task[dict[int, int]] = field(init=False)
    table_ids: set[int] = field(default_factory=set)
    begun: bool = False


_latest: WeakKeyDictionary[asyncio.AbstractEventLoop, _Batch] = WeakKeyDictionary()


async def version_of(table_id: int) -> int | None:
    loop = asyncio.get_running_loop()
    earlier = batch = _latest.get(loop)
    if not batch or batch.begun or len(batch.table_ids) >= MOST_IN_A_BATCH:
        batch = _latest[loop] = _Batch()
        batch.reading = loop.create_task(_read(batch, after=earlier))
    batch.table_ids.add(table_id)
    return (await asyncio.shield(batch.reading)).get(table_id)


async def _read(batch: _Batch, after: _Batch | None) -> dict[int, int]:
    if after and not after.reading.done():
        await asyncio.wait([after.reading])
    batch.begun = True
    return await in_worker(partial(sql.read_versions, batch.table_ids))
