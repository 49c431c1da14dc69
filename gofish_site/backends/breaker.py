"""Gives every call to Redis a deadline, and leaves a Redis that has failed alone."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from threading import Lock, Thread

import redis

logger = logging.getLogger(__name__)

PATIENCE = 0.5
"""Seconds to wait for Redis while somebody waits for us."""
REST = 1
"""Seconds between tries of a Redis that has failed."""
MOST_CONNECTIONS = 10_000
"""One a thread. redis-py's own limit would make a busy process take Redis for broken."""
INTERRUPTED_AT = "interrupted-at"
"""The key by which a process tells the others when it last had to do without Redis."""


class RestingError(redis.RedisError):
    """Redis has just failed, or has not yet recovered."""


class Breaker:
    """After a failure only a thread of its own asks Redis, so no player waits a second time."""

    def __init__(self, url: str) -> None:
        self.client = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE,
            socket_connect_timeout=PATIENCE,
            max_connections=MOST_CONNECTIONS,
        )
        self.resting = False
        self._watched = False
        self._lock = Lock()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Around calls through `client`, which has the deadline. Raises RestingError."""
        if self.resting:
            raise RestingError
        try:
            yield
        except (redis.RedisError, OSError) as error:
            self.trip(error)
            raise RestingError from error

    @asynccontextmanager
    async def deadline(self, seconds: float = PATIENCE) -> AsyncIterator[None]:
        """`guard`, around awaited calls through any client."""
        with self.guard():
            async with asyncio.timeout(seconds):
                yield

    def trip(self, error: BaseException) -> None:
        with self._lock:
            if not self.resting:
                logger.warning("Redis is not answering, so check it and REDIS_URL: %s", error)
            self.resting = True
            if not self._watched:
                self._watched = True
                Thread(target=self._watch, name="redis-watch", daemon=True).start()

    def probe(self) -> bool:
        """Whether Redis takes a write just now. If so, its rest is over."""
        try:
            self.client.set("health", 1, ex=1)
            if self.resting:
                self.client.set(INTERRUPTED_AT, time.time())
        except (redis.RedisError, OSError) as error:
            self.trip(error)
            return False
        with self._lock:
            if self.resting:
                logger.warning("Redis is answering again.")
            self.resting = False
        return True

    def _watch(self) -> None:
        while True:
            time.sleep(REST)
            with self._lock:
                if not self.resting:
                    self._watched = False
                    return
            self.probe()


breaker_for = cache(Breaker)
"""By address, so that the cache and the channel layer learn of a failure from each other."""
