"""The counts of the rate limits, which every web process shares through Redis."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
import redis
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

logger = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 0.5
REST_SECONDS = 10  # after a failure, so that a Redis that hangs does not slow every request


class _Json:
    """Not pickle, with which whoever can write to Redis could run code here."""

    dumps, loads = staticmethod(msgspec.json.encode), staticmethod(msgspec.json.decode)


class SharedCounts(BaseCache):
    """Each process also keeps what it writes, and counts on from that while Redis is down."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        options = {"serializer": _Json, "socket_connect_timeout": PATIENCE_SECONDS, "socket_timeout": PATIENCE_SECONDS}
        self._shared = RedisCache([url], params | {"OPTIONS": options})
        self._own = LocMemCache("counts", params)
        self._url, self._rests_until = url, 0.0

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask(lambda cache: cache.get(key, default, version))

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._ask(lambda cache: cache.add(key, value, timeout, version))

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._own.set(key, value, timeout, version)
        self._ask(lambda cache: cache.set(key, value, timeout, version))

    def delete(self, key: str, version: int | None = None) -> bool:
        was_ours = self._own.delete(key, version)
        return self._ask(lambda cache: cache.delete(key, version)) or was_ours

    def clear(self) -> None:
        """Django would flush the whole of Redis, and the queue with it."""
        self._own.clear()
        with redis.Redis.from_url(self._url) as client:
            for key in client.scan_iter(self.make_key("*")):
                client.delete(key)

    def _ask(self, question: Callable[[BaseCache], T]) -> T:
        if time.monotonic() >= self._rests_until:
            try:
                return question(self._shared)
            except Exception as error:  # whatever is wrong with Redis, people must be able to sign in
                logger.warning("Redis failed, so this process counts rate limits by itself: %s", error)
                self._rests_until = time.monotonic() + REST_SECONDS
        return question(self._own)
