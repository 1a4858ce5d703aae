"""Lets a page that needs several queries read them all as of one moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

# `transaction.atomic` will not do: on SQLite it takes the one write lock, and on PostgreSQL each of its queries sees
# whatever was committed just before it.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def snapshot() -> Iterator[None]:
    """Whatever others commit meanwhile, such as deleting the room, stays unseen inside. It holds nobody up.

    It also serves as a decorator, and may be nested. Nothing can be written inside it.
    """
    is_nested = connection.in_atomic_block or _refuse_writes in connection.execute_wrappers
    if not is_nested:
        _run(_BEGIN[connection.vendor])
    try:
        with connection.execute_wrapper(_refuse_writes):
            yield
    finally:
        if not is_nested:
            _run("ROLLBACK")


def _run(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)


def _refuse_writes(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    """SQLite would let a write through, and then fail only on the day that another one came first."""
    if not sql.lstrip("( ").startswith("SELECT"):
        raise RuntimeError("A snapshot is only for reading. Write after it, or inside `changing`.")
    return execute(sql, *arguments)
