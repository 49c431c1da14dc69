"""One process's cache, and the one that several share. Losing Redis never fails a move."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

import redis
from django.core.cache import caches
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient

from gofish_site.backends.breaker import INTERRUPTED_AT, RestingError, breaker_for

# Django asks twice, and a count that expires in between is made anew and never expires.
INCREASE = "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('INCRBY', KEYS[1], ARGV[1])"
SWEEP_EVERY = 60
"""Seconds."""


class LocalCache(LocMemCache):
    """Django's keeps what has expired until it is read again, so memory would rise for days."""

    _expire_info: dict[str, float | None]
    _has_expired: Callable[[str], bool]
    _delete: Callable[[str], bool]

    def validate_key(self, key: str) -> None:
        """Django only warns of keys that memcached would refuse, at a cost to each heartbeat."""

    def _set(self, key: str, value: Any, timeout: Any) -> None:
        """Called with the lock held. The time of the next sweep is kept as an entry."""
        store: Callable[..., None] = super()._set  # type: ignore[misc]
        if self._has_expired("swept"):
            for expired in list(filter(self._has_expired, self._expire_info)):
                self._delete(expired)
            store("swept", b"", SWEEP_EVERY)
        store(key, value, timeout)


class _Client(RedisCacheClient):
    def __init__(self, url: str) -> None:
        super().__init__([url])
        self.breaker = breaker_for(url)
        self.redis = self.breaker.client
        self.last_count = 0

    def get_client(self, key: Any = None, *, write: bool = False) -> redis.Redis:
        return self.redis

    def incr(self, key: Any, delta: int) -> Any:
        if (value := self.redis.eval(INCREASE, 1, key, delta)) is None:
            raise ValueError(f"Key '{key}' not found.")
        return value

    def interrupted_at(self) -> float:
        """A restart can pass without one failed call, but it sets a count back."""
        last_count = self.last_count
        pipeline = self.redis.pipeline(transaction=False)
        pipeline.incr("count")
        pipeline.get(INTERRUPTED_AT)
        count, moment = pipeline.execute()
        if moment is None or count <= last_count:
            self.redis.set(INTERRUPTED_AT, moment := time.time())
        self.last_count = count
        return float(moment)


# Django makes a cache object for each request, which would connect to Redis each time.
_client_for = cache(_Client)


def _or_locally(name: str) -> Callable[..., Any]:
    def method(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        with suppress(RestingError), self._cache.breaker.guard():
            return getattr(RedisCache, name)(self, *args, **kwargs)
        return getattr(self.local, name)(*args, **kwargs)

    return method


class SharedCache(RedisCache):
    """While Redis is away, each process keeps presence and counts for itself."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.url = server
        self.local = LocalCache("while Redis is away", params)

    @cached_property
    def _cache(self) -> _Client:
        return _client_for(self.url)

    def is_shared(self) -> bool:
        """Whether Redis takes a write just now."""
        return self._cache.breaker.probe()

    def interrupted_at(self) -> float:
        """Until this time, which is now while Redis is away, a process's writes may be missing."""
        with suppress(RestingError), self._cache.breaker.guard():
            return self._cache.interrupted_at()
        return time.time()

    validate_key = LocalCache.validate_key
    add = _or_locally("add")
    get = _or_locally("get")
    set = _or_locally("set")
    touch = _or_locally("touch")
    delete = _or_locally("delete")
    get_many = _or_locally("get_many")
    has_key = _or_locally("has_key")
    incr = _or_locally("incr")
    set_many = _or_locally("set_many")
    delete_many = _or_locally("delete_many")
    clear = _or_locally("clear")


def redis_is_away() -> bool:
    """False for a site that has none. The cause goes to the log."""
    default = caches["default"]
    return isinstance(default, SharedCache) and not default.is_shared()
