"""The writes that every tap makes, in plain SQL, which the ORM need not compose anew each time.

Columns are taken from the model, so a new field needs no change here. No signal is sent.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Values = dict["Field[Any, Any]", Any]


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
