"""Django's `migrate`, in one transaction, so that an upgrade is all or nothing.

Django commits each migration separately, and records one that adds an index or a constraint in a second transaction.
A process that is killed between the two leaves a database that can never be migrated again.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

CHANGES_SCHEMA = re.compile(r"\b(ALTER|CREATE|DROP)\s")
ADVISORY_LOCK = 0x776F6C66  # Any number that other programs on the database are unlikely to use.


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        connection = connections[options["database"]]
        one_transaction = _on_sqlite if connection.vendor == "sqlite" else _on_postgresql
        with one_transaction(connection):
            super().handle(*args, **options)


@contextmanager
def _on_sqlite(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """Foreign keys can be turned off only outside a transaction. Django still checks them after each migration."""
    with connection.constraint_checks_disabled(), transaction.atomic(connection.alias):
        yield


@contextmanager
def _on_postgresql(connection: BaseDatabaseWrapper) -> Iterator[None]:
    with transaction.atomic(connection.alias), connection.execute_wrapper(_check_constraints_before_schema_change):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])  # Processes may start together.
        yield


def _check_constraints_before_schema_change(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """PostgreSQL refuses to alter a table while rows that a data step wrote still wait for their deferred checks."""
    if CHANGES_SCHEMA.search(str(sql)):
        context["connection"].check_constraints()
    return execute(sql, params, many, context)
