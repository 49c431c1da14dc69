"""Spreading independent games over the processor's cores."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Protocol, TypeVar

T = TypeVar("T")


class Mapper(Protocol):
    """Like `map`: the results come in order. The function must be picklable."""

    def __call__(self, function: Callable[[int], T], numbers: Iterable[int], /) -> Iterator[T]: ...


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def workers(jobs: int, chunk: int = 1) -> Iterator[Mapper]:
    if jobs <= 1:
        yield lambda function, numbers: map(function, numbers)
        return
    # Spawned, because forking is unsafe where there are threads. Ctrl-C is left to the parent.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield partial(pool.imap, chunksize=chunk)
