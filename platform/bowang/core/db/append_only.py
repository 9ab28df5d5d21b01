"""Triggers by which the database itself refuses to change the past of a model marked `append_only`.

They are installed after every migration, since SQLite drops a table's triggers when it rebuilds the table.
"""

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper

_MESSAGE = "this record cannot be changed; add a new one"


def _triggers(database: BaseDatabaseWrapper) -> dict[str, tuple[str, str]]:
    tables = [model._meta.db_table for model in apps.get_models() if getattr(model, "append_only", False)]
    verbs = ["update", "delete"] + (["truncate"] if database.vendor == "postgresql" else [])
    return {f"{table}_no_{verb}": (table, verb) for table in tables for verb in verbs}


def install(database: BaseDatabaseWrapper) -> None:
    wanted, tables = _triggers(database), database.introspection.table_names()
    with database.cursor() as cursor:
        for name in missing(database):
            table, verb = wanted[name]
            if table not in tables:
                continue
            if database.vendor == "postgresql":
                cursor.execute(
                    "CREATE OR REPLACE FUNCTION bowang_refuse() RETURNS trigger LANGUAGE plpgsql AS "
                    f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}'; END $$"
                )
                cursor.execute(f"DROP TRIGGER IF EXISTS {name} ON {table}")  # It may only be disabled.
                body = "FOR EACH STATEMENT EXECUTE FUNCTION bowang_refuse()"
            else:
                body = f"BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"
            cursor.execute(f"CREATE TRIGGER {name} BEFORE {verb} ON {table} {body}")


def remove(database: BaseDatabaseWrapper) -> None:
    with database.cursor() as cursor:
        for name, (table, _verb) in _triggers(database).items():
            on_table = f" ON {table}" if database.vendor == "postgresql" else ""
            cursor.execute(f"DROP TRIGGER IF EXISTS {name}{on_table}")


def missing(database: BaseDatabaseWrapper) -> list[str]:
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute("SELECT tgname FROM pg_trigger WHERE tgenabled <> 'D'")
        else:
            cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
        return sorted(_triggers(database).keys() - {name for (name,) in cursor.fetchall()})
