"""A read-only transaction, so that a page's queries all see one consistent state of the database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

# `transaction.atomic` does not fit: on SQLite it takes the database's write lock, and on PostgreSQL it is READ
# COMMITTED, so each query can see newer commits.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def snapshot() -> Iterator[None]:
    """Hides concurrent commits, such as the room's deletion, from the queries inside it. It blocks no writer.

    It also works as a decorator, and may be nested. A write inside it raises `RuntimeError`.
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
    """Rejects every write. SQLite would allow one, and fail only in the rare race where another writer came first."""
    if not sql.lstrip("( ").startswith("SELECT"):
        raise RuntimeError("A snapshot is only for reading. Write after it, or inside `changing`.")
    return execute(sql, *arguments)
