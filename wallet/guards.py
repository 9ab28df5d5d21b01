"""Triggers by which the database itself refuses to change the ledger's past.

SQLite drops a table's triggers when a migration rebuilds it: such a migration must call `install` again.
"""

from django.db.backends.base.base import BaseDatabaseWrapper

_MESSAGE = "the ledger cannot be changed; post a new transfer"


def _triggers(database: BaseDatabaseWrapper) -> dict[str, tuple[str, str]]:
    verbs = ["update", "delete"] + (["truncate"] if database.vendor == "postgresql" else [])
    return {
        f"{table}_no_{verb}": (table, verb) for table in ("wallet_entry", "wallet_transfer") for verb in verbs
    }


def install(database: BaseDatabaseWrapper) -> None:
    remove(database)
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute(
                "CREATE OR REPLACE FUNCTION wallet_refuse() RETURNS trigger LANGUAGE plpgsql AS "
                f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{_MESSAGE}'; END $$"
            )
            body = "FOR EACH STATEMENT EXECUTE FUNCTION wallet_refuse()"
        else:
            body = f"BEGIN SELECT RAISE(ABORT, '{_MESSAGE}'); END"
        for name, (table, verb) in _triggers(database).items():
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
