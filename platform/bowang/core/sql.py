"""Short statements for what every hand does. The ORM takes far longer to build one than to run it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import orjson
from django.db import connections
from django.db.models import Field, JSONField, Model

Row = TypeVar("Row", bound=Model)


def select(query: str, *values: object) -> list[tuple[Any, ...]]:
    """A set or a list fills its `%s` with a list in brackets. Columns come back as the database has them."""
    marks: list[str] = []
    flat: list[Any] = []
    for value in values:
        many = list(value) if isinstance(value, set | list) else None
        marks.append("%s" if many is None else f"({','.join(['%s'] * len(many)) or 'NULL'})")
        flat += [value] if many is None else many
    with connections["default"].cursor() as cursor:
        cursor.execute(query % tuple(marks), flat)
        return list(cursor.fetchall())


def locking() -> str:
    """SQLite has locked everything by the time a transaction begins."""
    return " FOR UPDATE" if connections["default"].vendor == "postgresql" else ""


def get(model: type[Row], pk: object) -> Row | None:
    """For a model of numbers, text and JSON."""
    fields = model._meta.concrete_fields
    columns = ",".join(f'"{field.column}"' for field in fields)
    rows = select(f"SELECT {columns} FROM {model._meta.db_table} WHERE {_field(model, 'pk').column} = %s", pk)
    if not rows:
        return None
    values = [_loaded(field, value) for field, value in zip(fields, rows[0], strict=True)]
    return model.from_db("default", [field.attname for field in fields], values)


def insert(
    model: type[Model], rows: Sequence[Mapping[str, object]], suffix: str = ""
) -> list[tuple[Any, ...]]:
    """Defaults are not filled in. Returns the rows of a `suffix` that has RETURNING."""
    database, names = connections["default"], list(rows[0])
    fields = [_field(model, name) for name in names]
    one = f"({','.join(['%s'] * len(names))})"
    columns = ",".join(f'"{field.column}"' for field in fields)
    values = [
        _stored(field, row[name], database) for row in rows for field, name in zip(fields, names, strict=True)
    ]
    with database.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {','.join([one] * len(rows))} {suffix}",
            values,
        )
        return list(cursor.fetchall()) if cursor.description else []


def update(model: type[Model], where: Mapping[str, object], **changes: object) -> None:
    database = connections["default"]
    settings = ",".join(f'"{_field(model, name).column}" = %s' for name in changes)
    tests = " AND ".join(f'"{_field(model, name).column}" = %s' for name in where)
    values = [
        _stored(_field(model, name), value, database) for name, value in (*changes.items(), *where.items())
    ]
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET {settings} WHERE {tests}", values)


def stored(model: type[Model], name: str, value: object) -> object:
    """As the database has this field, for comparing with it."""
    return _stored(_field(model, name), value, connections["default"])


def as_json(value: object) -> bytes:
    """Dataclasses too."""
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)


def can_store(value: object) -> bool:
    """Not huge integers, lone surrogates or NUL, which would fail a statement that others share."""
    try:
        return b"\\u0000" not in as_json(value)
    except orjson.JSONEncodeError:
        return False


def from_json(column: Any) -> Any:
    return orjson.loads(column) if isinstance(column, str) else column


def _stored(field: Field[Any, Any], value: object, database: Any) -> Any:
    if type(value) is int or value is None:
        return value
    return (
        as_json(value).decode() if isinstance(field, JSONField) else field.get_db_prep_save(value, database)
    )


def _loaded(field: Field[Any, Any], value: object) -> object:
    return from_json(value) if isinstance(field, JSONField) else field.to_python(value)


@cache
def _field(model: type[Model], name: str) -> Field[Any, Any]:
    field = model._meta.pk if name == "pk" else model._meta.get_field(name)
    assert isinstance(field, Field)
    return field
