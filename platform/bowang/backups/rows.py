"""Convert one table's rows to and from a backup's JSON, exactly and on either database."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.functions import Cast

from bowang.backups.archive import Row, Section
from bowang.core.db import bulk

Field = models.Field[Any, Any]
Conversions = dict[int, Callable[[Any], Any]]

# JSON travels as its text, which keeps a JSON null apart from no value.
_PLAIN = (models.IntegerField, models.BooleanField, models.CharField, models.TextField, models.JSONField)


def columns(model: type[models.Model]) -> dict[str, Field]:
    return {str(field.column): field for field in model._meta.local_concrete_fields if not field.generated}


def dump(model: type[models.Model]) -> Section:
    fields = columns(model)
    selected = [
        Cast(field.attname, models.TextField()) if isinstance(field, models.JSONField) else field.attname
        for field in fields.values()
    ]
    rows = model._base_manager.order_by("pk").values_list(*selected).iterator(chunk_size=500)
    conversions: Conversions = dict.fromkeys(_not_plain(fields.values()), _as_text)
    return Section(model._meta.db_table, list(fields), bulk.last_id(model), _converted(rows, conversions))


def load(model: type[models.Model], section: Section) -> None:
    by_column = columns(model)
    kinds = _not_plain(by_column[column] for column in section.columns)
    rows = _converted(section.rows, {index: _from_text(field) for index, field in kinds.items()})
    # A migration may have put rows here, and the backup has those too.
    bulk.replace_rows(section.table, section.columns, rows)
    bulk.count_on_from(model, section.last_id)


def _not_plain(fields: Iterable[Field]) -> dict[int, Field]:
    kinds = enumerate(map(_stored_as, fields))
    return {index: field for index, field in kinds if not isinstance(field, _PLAIN)}


def _stored_as(field: Field) -> Field:
    return _stored_as(field.target_field) if isinstance(field, models.ForeignKey) else field


def _converted(rows: Iterable[Iterable[Any]], conversions: Conversions) -> Iterator[Row]:
    for row in map(list, rows):
        for index, convert in conversions.items():
            if row[index] is not None:
                row[index] = convert(row[index])
        yield row


def _as_text(value: Any) -> str:
    """In a form that the field's `to_python` reads back."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _from_text(field: Field) -> Callable[[Any], Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return lambda text: field.get_db_prep_save(field.to_python(text), database)
