"""The cache that several processes share. Losing Redis never fails a move."""

import logging
from collections.abc import Callable
from functools import cache, cached_property
from time import monotonic
from typing import Any

import redis
from django.core.cache import caches
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient

logger = logging.getLogger(__name__)

PATIENCE = 1
"""Seconds to wait for Redis."""
REST = 2
"""Seconds after a failure in which Redis is not asked, so that few requests wait for it."""
# Django asks twice, and a count that expires in between is made anew and never expires.
INCREASE = "return redis.call('EXISTS', KEYS[1]) == 1 and redis.call('INCRBY', KEYS[1], ARGV[1])"


class _Client(RedisCacheClient):
    def __init__(self, url: str) -> None:
        super().__init__([url])
        self.redis = redis.Redis.from_url(
            url, socket_timeout=PATIENCE, socket_connect_timeout=PATIENCE
        )
        self.resting_until = 0.0

    def get_client(self, key: Any = None, *, write: bool = False) -> redis.Redis:
        return self.redis

    def incr(self, key: Any, delta: int) -> Any:
        if (value := self.redis.eval(INCREASE, 1, key, delta)) is None:
            raise ValueError(f"Key '{key}' not found.")
        return value


# Django makes a cache object for each request, which would connect to Redis each time.
_client_for = cache(_Client)


def _or_locally(name: str) -> Callable[..., Any]:
    def method(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        if monotonic() >= self._cache.resting_until:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except redis.RedisError as error:
                logger.warning("Redis is not answering: %s", error)
                self._cache.resting_until = monotonic() + REST
        return getattr(self.local, name)(*args, **kwargs)

    return method


class SharedCache(RedisCache):
    """While Redis is away, each process keeps presence and counts for itself."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.url = server
        self.local = LocMemCache("while Redis is away", params)

    @cached_property
    def _cache(self) -> _Client:
        return _client_for(self.url)

    def is_shared(self) -> bool:
        """Whether Redis takes a write just now."""
        try:
            return bool(self._cache.redis.set(self.make_key("health"), 1, ex=1))
        except redis.RedisError as error:
            logger.warning("Redis cannot be used, so check it and REDIS_URL: %s", error)
            return False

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
