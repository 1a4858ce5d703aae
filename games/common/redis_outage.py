"""A circuit breaker for Redis. Redis holds no game state, so play continues while it is down."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from django.conf import settings

logger = logging.getLogger(__name__)

T = TypeVar("T")
SECONDS_TO_STAY_AWAY = 3
ERRORS: tuple[type[Exception], ...] = ()
if settings.REDIS_URL:
    from redis import RedisError

    ERRORS = (RedisError, TimeoutError)

_away_until = 0.0


def is_on() -> bool:
    return time.monotonic() < _away_until


def report(error: Exception) -> None:
    """Stops using Redis for a few seconds. If it hangs, every tap and heartbeat would otherwise wait for it."""
    global _away_until
    if not is_on():
        logger.warning("Redis is unavailable, so pages poll and rate limits are off: %r", error)
    _away_until = time.monotonic() + SECONDS_TO_STAY_AWAY


def attempt(call: Callable[[], T]) -> T | None:
    """What `call` returns, or None during an outage."""
    try:
        return None if is_on() else call()
    except ERRORS as error:
        report(error)
        return None
