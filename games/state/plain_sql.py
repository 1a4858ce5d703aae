"""The writes that every tap makes. The ORM would spend several times longer composing them than running them."""

from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model


def insert(row: Model) -> None:
    """Like `save()` of a new row, except that it is not told its id."""
    names = [field.name for field in row._meta.fields if not field.primary_key]
    columns, places = ", ".join(f'"{_field(row, name).column}"' for name in names), ", ".join(["%s"] * len(names))
    _execute(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places})", row, names)


def update(row: Model, names: Sequence[str]) -> None:
    """Like `save(update_fields=names)`."""
    assignments = ", ".join(f'"{_field(row, name).column}" = %s' for name in names)
    _execute(f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s", row, [*names, "id"])


def _field(row: Model, name: str) -> "Field[object, object]":
    field = row._meta.get_field(name)
    assert isinstance(field, Field)
    return field


def _execute(sql: str, row: Model, names: Sequence[str]) -> None:
    database, fields = connections[DEFAULT_DB_ALIAS], [_field(row, name) for name in names]
    with database.cursor() as cursor:
        cursor.execute(sql, [field.get_db_prep_save(field.value_from_object(row), database) for field in fields])
