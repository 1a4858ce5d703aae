"""Compares a SQLite file's tables with those that its migrations make.

A flipped bit can rename a table or a column. SQLite's integrity check still passes, but the app cannot use the file.
"""

import sqlite3
from functools import cache
from typing import NamedTuple

from django.db.migrations.loader import MigrationLoader
from django.db.models import ForeignKey

Migrations = frozenset[tuple[str, str]]

_COLUMNS = """
    SELECT tables.name, columns.name, keys."table", keys."to"
    FROM sqlite_master AS tables
    JOIN pragma_table_info(tables.name) AS columns
    LEFT JOIN pragma_foreign_key_list(tables.name) AS keys ON keys."from" = columns.name
    WHERE tables.type = 'table'
"""


class Column(NamedTuple):
    table: str
    name: str
    target_table: str | None = None  # What it refers to, if it is a foreign key.
    target_name: str | None = None


def applied_migrations(database: sqlite3.Connection) -> Migrations:
    return frozenset(database.execute("SELECT app, name FROM django_migrations"))


@cache
def known_migrations() -> Migrations:
    return frozenset(MigrationLoader(None).disk_migrations)


def missing_columns(database: sqlite3.Connection) -> set[Column]:
    """The expected columns that the file lacks. Empty if it has none of our tables, or is from a newer release."""
    found = {Column(*row) for row in database.execute(_COLUMNS)}
    if not any(column.table.startswith("games_") for column in found):
        return set()
    applied = applied_migrations(database)
    return _columns_after(applied) - found if applied <= known_migrations() else set()


@cache
def _columns_after(applied: Migrations) -> set[Column]:
    columns = set()
    for model in MigrationLoader(None).project_state(sorted(applied)).apps.get_models():
        for field in model._meta.local_fields:
            column = Column(model._meta.db_table, str(field.column))
            if isinstance(field, ForeignKey):
                target = field.target_field
                column = column._replace(target_table=target.model._meta.db_table, target_name=target.column)
            columns.add(column)
    return columns
