"""Build simple SQL for hot paths, where the ORM takes far longer to build a statement than to run it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any, TypeVar
from uuid import UUID

import orjson
from django.db import connections
from django.db.models import Field, JSONField, Model

from bowang.core.batching import batches

Row = TypeVar("Row", bound=Model)

# SQLite takes at most 32,766 parameters.
_ROWS_A_STATEMENT = 1000
_OPERATORS = {"": "=", "gt": ">", "in": "IN"}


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


def values_list(model: type[Model], *names: str, **conditions: object) -> list[tuple[Any, ...]]:
    """A quick `filter(...).values_list(...)` for numbers and text. Its lookups are those in `_OPERATORS`."""
    columns = ",".join(f'"{_field(model, name).column}"' for name in names)
    return _select_where(model, columns, conditions)


def exists(model: type[Model], **conditions: object) -> bool:
    """Building a queryset costs far more than running it. Ask this first where most players have no rows."""
    return bool(_select_where(model, "1", conditions, " LIMIT 1"))


def _select_where(
    model: type[Model], columns: str, conditions: Mapping[str, object], suffix: str = ""
) -> list[tuple[Any, ...]]:
    tests: list[str] = []
    given: list[object] = []
    for condition, value in conditions.items():
        name, _, lookup = condition.partition("__")
        tests.append(f'"{_field(model, name).column}" {_OPERATORS[lookup]} %s')
        given += [value] if lookup == "in" else stored(model, name, value)
    return select(
        f"SELECT {columns} FROM {model._meta.db_table} WHERE {' AND '.join(tests) or 'true'}{suffix}", *given
    )


def insert(
    model: type[Model], rows: Sequence[Mapping[str, object]], suffix: str = ""
) -> list[tuple[Any, ...]]:
    """Defaults are not filled in. Returns the rows of a `suffix` that has RETURNING."""
    database = connections["default"]
    returned: list[tuple[Any, ...]] = []
    for fields, count, values in _statements(model, rows, database):
        columns = ",".join(f'"{field.column}"' for field in fields)
        marks = ",".join([f"({','.join(['%s'] * len(fields))})"] * count)
        with database.cursor() as cursor:
            cursor.execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {marks} {suffix}", values)
            returned += cursor.fetchall() if cursor.description else []
    return returned


def update(model: type[Model], rows: Sequence[Mapping[str, object]]) -> None:
    """Each row starts with its `pk`, which no other has."""
    database = connections["default"]
    for fields, count, values in _statements(model, rows, database):
        key, *others = (f'"{field.column}"' for field in fields)
        settings = ",".join(f"{column} = given.column{number}" for number, column in enumerate(others, 2))
        # PostgreSQL would take each value for text.
        casts = [f"::{each.cast_db_type(database)}" * (database.vendor == "postgresql") for each in fields]
        marks = ",".join([f"({','.join(f'%s{cast}' for cast in casts)})"] * count)
        with database.cursor() as cursor:
            cursor.execute(
                f"UPDATE {model._meta.db_table} SET {settings} "
                f"FROM (VALUES {marks}) AS given WHERE {key} = given.column1",
                values,
            )


def stored(model: type[Model], name: str, *values: object) -> list[Any]:
    """As the database has this field, for comparing with it."""
    return _stored(_field(model, name), values, connections["default"])


def from_uuid(column: object) -> str:
    return str(UUID(column) if isinstance(column, str) else column)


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


def _statements(
    model: type[Model], rows: Sequence[Mapping[str, object]], database: Any
) -> Iterator[tuple[list[Field[Any, Any]], int, list[Any]]]:
    """For each, its fields, its number of rows and all their values."""
    for some in batches(rows, _ROWS_A_STATEMENT):
        fields = {name: _field(model, name) for name in some[0]}
        columns = [_stored(field, [row[name] for row in some], database) for name, field in fields.items()]
        yield list(fields.values()), len(some), list(chain.from_iterable(zip(*columns, strict=True)))


def _stored(field: Field[Any, Any], values: Sequence[object], database: Any) -> list[Any]:
    if isinstance(field, JSONField):
        return [None if value is None else as_json(value).decode() for value in values]
    prepared = {
        value: field.get_db_prep_save(value, database) for value in set(values) if type(value) is not int
    }
    return [prepared.get(value, value) for value in values]


def _loaded(field: Field[Any, Any], value: object) -> object:
    return from_json(value) if isinstance(field, JSONField) else field.to_python(value)


@cache
def _field(model: type[Model], name: str) -> Field[Any, Any]:
    field = model._meta.pk if name == "pk" else model._meta.get_field(name)
    assert isinstance(field, Field)
    return field
