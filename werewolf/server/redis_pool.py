"""One pool of Redis connections for the whole process.

Under ASGI, Django makes a cache object for each request, and each would otherwise make a pool and connect afresh.
"""

from functools import cache
from typing import Any

from redis import ConnectionPool


@cache
def _pool(url: str, **options: Any) -> ConnectionPool:
    return ConnectionPool.from_url(url, **options)


class SharedPool(ConnectionPool):
    @classmethod
    def from_url(cls, url: str, **options: Any) -> Any:
        return _pool(url, **options)
