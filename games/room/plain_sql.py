"""The reads and writes that every tap makes, in plain SQL, which the ORM need not compose anew each time.

Columns are taken from the model, so a new field needs no change here. No signal is sent.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)
Values = dict["Field[Any, Any]", Any]


def select(model: type[M], condition: str, parameters: Sequence[Any]) -> list[M]:
    """The rows that meet an SQL condition. Unlike `objects.raw`, it works out only once how to read each column."""
    database = connections[DEFAULT_DB_ALIAS]
    query, names, conversions = _reading(model, database)
    with database.cursor() as cursor:
        cursor.execute(f"{query} WHERE {condition}", parameters)
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for place, column, convert in conversions:
            row[place] = convert(row[place], column, database)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


@lru_cache(maxsize=128)  # Each thread has a connection of its own.
def _reading(model: type[Model], database: Any) -> tuple[str, list[str], list[tuple[int, Any, Any]]]:
    """The query's beginning, the fields' names, and the steps that turn stored values into Python's."""
    table, fields = model._meta.db_table, model._meta.fields
    conversions = [
        (place, column, convert)
        for place, column in enumerate(field.get_col(table) for field in fields)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"SELECT {columns} FROM {table}", [field.attname for field in fields], conversions


def insert(row: Model) -> None:
    """Like `save()` of a new row, except that the row may be left without its id."""
    fields = [field for field in row._meta.fields if not (field.primary_key or field.generated)]
    values = {field: field.pre_save(row, add=True) for field in fields}
    if _needs_the_orm(values):
        row.save(force_insert=True)
        return
    columns, places = ", ".join(f'"{field.column}"' for field in values), ", ".join(["%s"] * len(values))
    _execute(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places})", values)


def update(row: Model, names: Sequence[str]) -> None:
    """Like `save(update_fields=names)`."""
    fields = [_field(row, name) for name in names]
    values = {field: field.pre_save(row, add=False) for field in fields}
    if _needs_the_orm(values):
        row.save(update_fields=names)
        return
    assignments = ", ".join(f'"{field.column}" = %s' for field in values)
    _execute(f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s", values | {_field(row, "id"): row.pk})


def _field(row: Model, name: str) -> "Field[Any, Any]":
    field = row._meta.get_field(name)
    assert isinstance(field, Field)
    return field


def _needs_the_orm(values: Values) -> bool:
    """Only the ORM can write an expression, such as `F(...)` or the value of a field with a `db_default`."""
    return any(hasattr(value, "resolve_expression") for value in values.values())


def _execute(sql: str, values: Values) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in values.items()])
