"""Refuses a second server on the same data folder. Without Redis, neither would push the other's changes."""

from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from filelock import BaseFileLock, FileLock, Timeout


@cache  # Keeps the lock until the process ends; the system frees it even after a crash.
def claim_data_dir() -> BaseFileLock | None:
    if settings.REDIS_URL:
        return None
    lock = FileLock(settings.DATA_DIR / "server.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise ImproperlyConfigured(
            f"another server is already running on {settings.DATA_DIR}. "
            "Stop it, choose another --data-dir, or set REDIS_URL to run several processes."
        ) from None
    return lock
