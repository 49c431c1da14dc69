"""Takes many sockets' small jobs to a worker in one trip.

A trip for each would cost more than the jobs, and most of all in a process that is already behind.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from games.tables.live.threads import in_worker
from games.tables.live.turnstile import one_at_a_time

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_IN_A_BATCH = 500
PAUSE_FOR_EACH = 0.03
"""Seconds between batches, for each job in the last. So a quiet process keeps nobody waiting."""
LONGEST_PAUSE = 0.25


@dataclass
class _Queue(Generic[Job, Result]):
    waiting: list[tuple[Job, asyncio.Future[Result]]] = field(default_factory=list)
    task: asyncio.Task[None] | None = None


class Batcher(Generic[Job, Result]):
    def __init__(
        self,
        work: Callable[[list[Job]], Sequence[Result | Exception]],
        pause_for_each: float = PAUSE_FOR_EACH,
    ) -> None:
        """An exception among the results is raised for that job alone."""
        self.work, self.pause_for_each = work, pause_for_each
        self.queues: WeakKeyDictionary[asyncio.AbstractEventLoop, _Queue[Job, Result]] = (
            WeakKeyDictionary()
        )

    def submit(self, job: Job) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()
        queue = self.queues.get(loop) or self.queues.setdefault(loop, _Queue())
        result: asyncio.Future[Result] = loop.create_future()
        queue.waiting.append((job, result))
        queue.task = queue.task or loop.create_task(self._serve(queue))
        return result

    async def _serve(self, queue: _Queue[Job, Result]) -> None:
        while batch := queue.waiting[:MOST_IN_A_BATCH]:
            del queue.waiting[:MOST_IN_A_BATCH]
            work = partial(self.work, [job for job, _ in batch])
            try:
                results = await one_at_a_time(partial(in_worker, work))
            except Exception as error:
                results = [error] * len(batch)
            for (_, future), result in zip(batch, results, strict=True):
                if future.done():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
            if len(batch) < MOST_IN_A_BATCH:
                await asyncio.sleep(min(LONGEST_PAUSE, self.pause_for_each * len(batch)))
        queue.task = None
