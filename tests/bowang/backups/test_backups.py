import errno
import gzip
import json
import os
import re
import sys
import threading
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

import environ
import psycopg
import pytest
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import ConnectionHandler, connection
from django.db.models import JSONField, Value

from accounts.models import Friendship, StaffNote, User
from bowang.backups import archive, restoring, rows, saving, status
from bowang.server import startup
from lobby.hall.models import Announcement
from lobby.moderation import reports
from tests.support import recharge
from tests.support.backups import refusal, succeeds
from tests.support.routes.world import World
from tests.support.servers import postgresql
from wallet import adjustments, audit
from wallet.models import Notice, Order
from wallet.recharge import refunds

MOMENT = datetime(2027, 1, 2, 3, 4, 5, 678901, UTC)
AWKWARD = "豆子 🀄 tab\t line\n \\N \\. 'quote' \"%s\" \u2028"


@pytest.fixture
def file(database, tmp_path):
    return tmp_path / "hall.bowang"


@pytest.fixture
def busy_hall(guest, drive, staff):
    world, admin = World(guest, drive), staff()
    drive().deal().play_out()
    order = recharge.paid_order(world.owner)
    refunds.ask(staff=admin, order=order, amount=1_00, reason=AWKWARD[:4])
    recharge.new_codes(admin)
    status.ask(staff=admin)
    adjustments.ask(staff=admin, player=world.owner, key=uuid4(), beans=7, reason="Goodwill")
    reports.file(user=world.owner, player_id=world.friend.pk, reason="other")
    StaffNote.objects.create(user=world.owner, author=admin, at=MOMENT, text=AWKWARD)
    Announcement.objects.create(en=AWKWARD, starts_at=MOMENT)
    facts = {"text": AWKWARD, "big": 2**70, "tenth": 0.1, "none": None}
    for digest, body, value in [("a", bytes(range(256)), facts), ("b", b"", Value(None, JSONField()))]:
        Notice.objects.create(channel="till", digest=digest, body=body, facts=value, received_at=MOMENT)
    Order.objects.update(checkout="12")


def contents(database):
    """Read through today's models, not by the code under test."""
    found = {}
    for model in apps.get_models(include_auto_created=True):
        query = model._base_manager.order_by("pk").values_list().query
        found[model._meta.db_table] = list(map(list, query.get_compiler(connection=database).results_iter()))
    return found


@contextmanager
def database_of(hall):
    url = hall.environment.get("DATABASE_URL", f"sqlite:///{hall.home / 'hall.sqlite3'}")
    database = ConnectionHandler({"default": environ.Env.db_url_config(url)})["default"]
    try:
        yield database
    finally:
        database.close()


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]


def packed(lines):
    return gzip.compress("".join(f"{json.dumps(line, separators=(',', ':'))}\n" for line in lines).encode())


def without_table(lines, table):
    """Its heading stays and its rows go."""
    kept, dropping = [], False
    for line in lines[:-1]:
        dropping = line.get("table") == table if isinstance(line, dict) else dropping
        kept += [] if dropping and isinstance(line, list) else [line]
    return [*kept, {"rows": sum(isinstance(line, list) for line in kept)}]


@pytest.mark.slow
def test_every_row_survives_a_trip_to_postgresql_and_back(busy_hall, file, new_hall, tmp_path):
    deleted = Friendship.objects.latest("pk").pk
    Friendship.objects.filter(pk=deleted).delete()
    original = contents(connection)
    assert sum(map(bool, original.values())) > len(original) * 0.6
    saving.back_up(file)
    orphans = tmp_path / "orphans.bowang"
    orphans.write_bytes(packed(without_table(lines_of(file), "accounts_user")))

    with postgresql() as url:
        there = new_hall("there", DATABASE_URL=url)
        with psycopg.connect(url) as database:
            database.execute("CREATE TABLE accounts_user AS SELECT 'Old hand' AS nickname")
        complaint = refusal(there, "restore", orphans, "--replace")
        assert "nothing was changed" in complaint
        assert 'not present in table "accounts_user"' in complaint
        assert "kept in the schema" in succeeds(there, "restore", file, "--replace")
        (aside,) = there.home.glob("replaced_*")
        with database_of(there) as database, database.cursor() as cursor:
            assert contents(database) == original
            cursor.execute(f"SELECT nickname FROM {aside.name}.accounts_user")
            assert cursor.fetchall() == [("Old hand",)]
        succeeds(there, "backup", tmp_path / "back.bowang")

    back = new_hall("back")
    assert audit.summary() in succeeds(back, "restore", tmp_path / "back.bowang")
    assert (back.home / "secret_key").read_text() == settings.SECRET_KEY
    with database_of(back) as database, database.cursor() as cursor:
        assert contents(database) == original
        cursor.execute("SELECT facts FROM wallet_notice WHERE digest = 'b'")
        assert cursor.fetchall() == [("null",)]
        cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = 'accounts_friendship'")
        assert cursor.fetchall() == [(deleted,)]


@pytest.mark.slow
def test_an_earlier_releases_backup_replaces_a_hall_only_when_told_to(database, new_hall, tmp_path):
    hall, file = new_hall(), tmp_path / "early.bowang"
    succeeds(hall, "migrate", "knox", "0008")
    with database_of(hall) as database, database.cursor() as cursor:
        cursor.execute("INSERT INTO auth_group (name) VALUES ('Saved')")
        succeeds(hall, "backup", file)
        cursor.execute("UPDATE auth_group SET name = 'Later'")
    assert "wallet_entry" not in str(lines_of(file))
    key = (hall.home / "secret_key").read_text()
    (hall.home / "secret_key").write_text("a later key")

    assert "Add --replace" in refusal(hall, "restore", file)
    assert "The ledger is sound" in succeeds(hall, "restore", file, "--replace")
    (aside,) = hall.home.glob("replaced_*")
    for each, name, its_key in [(hall, "Saved", key), (new_hall(aside), "Later", "a later key")]:
        assert (each.home / "secret_key").read_text() == its_key
        with database_of(each) as database, database.cursor() as cursor:
            assert cursor.execute("SELECT name FROM auth_group").fetchall() == [(name,)]


def test_a_bad_file_gets_one_clear_line(guest, file, tmp_path, monkeypatch):
    guest()
    saving.back_up(file)
    whole, (header, *rest) = file.read_bytes(), lines_of(file)
    middle = len(whole) // 2
    for content, complaint in [
        (b"", "is not a Bowang backup"),
        (b"SQLite format 3\0", "is not a Bowang backup"),
        (gzip.compress(b'{"format":"bowang-hand/1"}'), "is not a Bowang backup"),
        (whole[:20], "is damaged"),
        (whole[:middle], "is damaged"),
        (whole[:-1], "is damaged"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "is damaged"),
        (whole[:-8] + bytes([whole[-8] ^ 1]) + whole[-7:], "is damaged"),
        (whole + whole, "is damaged"),
        (packed([header, *rest[:-1]]), "is damaged"),
        (packed([header, *rest[:-1], {"rows": 1}]), "is damaged"),
        (packed([header | {"migrations": [1]}, *rest]), "is damaged"),
        (packed([header | {"format": "bowang-backup/2"}]), "newer release"),
        (packed([header | {"migrations": [["wallet", "9999_later"]]}, *rest]), "newer release"),
        (packed([header, {"rows": 0}]), "does not have the tables"),
    ]:
        (bad := tmp_path / "bad").write_bytes(content)
        with pytest.raises(ImproperlyConfigured, match=f"^{re.escape(str(bad))} .*{complaint}.*\\.$"):
            restoring.restore(bad, replace=True, say=print)
    for path, complaint in [(tmp_path / "missing", "No such file"), (tmp_path, "is not a file")]:
        with pytest.raises(ImproperlyConfigured, match=complaint):
            restoring.restore(path, replace=True, say=print)
    monkeypatch.setenv("BOWANG_SECRET_KEY", "another")
    with pytest.raises(ImproperlyConfigured, match="not the backup's key"):
        restoring.restore(file, replace=True, say=print)
    assert User.objects.count() == 1


def test_a_running_hall_is_not_restored(file):
    saving.back_up(file)
    with startup.lock_home(), pytest.raises(ImproperlyConfigured, match="already running"):
        restoring.restore(file, replace=True, say=print)


def test_a_backup_is_of_one_moment_and_blocks_no_writer(guest, file, monkeypatch):
    def write():
        guest()
        connection.close()

    def dump_amid_writes(model, dump=rows.dump):
        (writer := threading.Thread(target=write)).start()
        writer.join()
        return dump(model)

    saving.back_up(file.with_name("quiet"))
    monkeypatch.setattr(rows, "dump", dump_amid_writes)
    saving.back_up(file)
    assert User.objects.count() > 50
    quiet, busy = (
        [line for line in lines_of(each) if isinstance(line, list)]
        for each in (file.with_name("quiet"), file)
    )
    assert busy == quiet


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_backup_is_private_and_overwrites_nothing(file, monkeypatch, has_hard_links):
    def refuse(*unused):
        raise OSError(errno.EPERM, "Operation not permitted")

    def taken_meanwhile():
        file.with_name("late").write_text("precious")
        yield from ()

    if not has_hard_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    saving.back_up(file)
    # On Windows a file has its folder's access list, and no mode.
    assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(ImproperlyConfigured, match="already exists"):
        saving.back_up(file)
    with pytest.raises(FileExistsError):
        archive.write(file.with_name("late"), archive.Header(MOMENT, "key", frozenset()), taken_meanwhile())
    assert file.with_name("late").read_text() == "precious"


def test_a_full_disk_leaves_no_file(file, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ImproperlyConfigured, match="No space left"):
        saving.back_up(file)
    assert list(file.parent.iterdir()) == []
