"""Damage to the data folder's files is found, and explained. tests/live/test_damage.py runs the commands."""

import errno
import gettext
import sqlite3
import sys
import threading
import zipfile
from contextlib import closing

import polib
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import IntegrityError, OperationalError, connection

from bowang.config import data_folder, translations
from bowang.core import failures
from bowang.core.db import corruption, sql
from bowang.server.checks import database_file
from tests.compatibility.releases import FOLDER

PAGE = 4096
FRAME = 24 + PAGE


@pytest.fixture
def file(tmp_path, monkeypatch, settings):
    """The database that 0.1.0 left."""
    with zipfile.ZipFile(FOLDER / "0.1.0" / "home.zip") as archive:
        archive.extractall(tmp_path)
    settings.BOWANG_HOME = tmp_path
    monkeypatch.setattr(database_file, "path", lambda: tmp_path / "hall.sqlite3")
    return database_file.path()


@pytest.fixture
def killed(file):
    """Its log and index, as a kill leaves them after ten commits of one frame each."""
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        for number in range(1, 11):
            database.execute(f"PRAGMA user_version={number}")
        left = {part: part.read_bytes() for part in database_file.parts()[:3]}
    for part, content in left.items():
        part.write_bytes(content)
    return database_file.parts()[1:3]


def zeroed(content, start, size=PAGE):
    return content[:start] + bytes(size) + content[start + size :]


def test_a_zeroed_page_of_every_kind_is_found(file):
    assert database_file.damage() is None
    whole = file.read_bytes()
    # The last page of a long value has no pointer, so SQLite itself sees nothing wrong when it is zeroed.
    pages = range(0, len(whole), PAGE)
    tails = [start for start in pages if not any(whole[start : start + 4])]
    assert tails
    for start in (*pages[::12], *tails[:8]):
        file.write_bytes(zeroed(whole, start))
        assert "bowang restore FILE --replace" in database_file.damage(), start


@pytest.mark.parametrize("size", [None, 0, 1, 100, PAGE, 100 * PAGE, -PAGE, -1])
def test_a_database_that_is_deleted_emptied_or_cut_short_is_found_and_left_alone(file, size):
    left = file.read_bytes()[:size]
    file.unlink() if size is None else file.write_bytes(left)
    assert "bowang restore FILE" in database_file.damage()
    assert not file.exists() if size is None else file.read_bytes() == left


@pytest.mark.parametrize(
    "harm",
    [
        lambda log: b"",
        lambda log: log[:-FRAME],
        lambda log: zeroed(log, 0, 32),
        lambda log: zeroed(log, 32 + 4 * FRAME),
    ],
    ids=["emptied", "cut short", "its header zeroed", "a page zeroed"],
)
def test_a_log_that_has_lost_commits_is_found_and_left_alone(killed, harm):
    log, _index = killed
    log.write_bytes(left := harm(log.read_bytes()))
    assert "has lost some of the latest changes" in database_file.damage()
    assert log.read_bytes() == left


def test_so_is_a_deleted_one_and_moving_its_index_away_goes_on_without_it(killed):
    log, index = killed
    log.unlink()
    assert "move it and hall.sqlite3-shm away" in database_file.damage()
    index.unlink()
    assert database_file.damage() is None


@pytest.mark.parametrize(("torn", "is_damage"), [(4, True), (9, False)])
def test_a_power_cut_can_tear_only_the_last_commit(killed, torn, is_damage):
    log, index = killed
    # The index is never flushed, so a power cut can leave anything there.
    index.write_bytes(b"anything" * PAGE)
    log.write_bytes(zeroed(log.read_bytes(), 32 + torn * FRAME + 24, 512))
    assert bool(database_file.damage()) == is_damage


def test_a_killed_hall_keeps_its_commits_and_a_stopped_one_needs_no_log(file, killed):
    with closing(sqlite3.connect(file)) as lingering:
        assert database_file.damage() is None
        lingering.execute("PRAGMA user_version").fetchall()
        with database_file.in_service():
            lingering.execute("PRAGMA application_id=1")
        assert killed[0].stat().st_size == 0
        assert lingering.execute("PRAGMA user_version").fetchall() == [(10,)]


def test_only_a_folder_that_has_never_held_a_hall_may_lack_a_database(file, monkeypatch):
    monkeypatch.setattr(data_folder, "_compile_translations", lambda folder: folder.mkdir(exist_ok=True))
    key = data_folder.stored_secret_key(folder := file.parent)
    file.unlink()
    # As an operator leaves it who provides the key before the first start.
    data_folder.prepare(folder)
    assert (database_file.damage(), data_folder.secret_key(folder)) == (None, key)
    data_folder.note_hall(folder)
    (folder / "secret_key").unlink()
    data_folder.prepare(folder)
    assert "is missing" in database_file.damage()
    assert not data_folder.stored_secret_key(folder)


def test_damaged_translations_are_made_afresh(tmp_path, monkeypatch):
    catalogue = polib.POFile()
    catalogue.append(polib.POEntry(msgid="Beans", msgstr="Dou"))
    (sources := tmp_path / "zh_Hans" / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save(sources / "django.po")
    monkeypatch.setattr(translations, "HALL", tmp_path)
    monkeypatch.setattr(translations, "RULES", tmp_path / "rules")
    data_folder.prepare(folder := tmp_path / "home")
    compiled = folder / "locale" / "zh_Hans" / "LC_MESSAGES" / "django.mo"
    for harmed in (b"", compiled.read_bytes().replace(b"Dou", b"\0\0\0")):
        compiled.write_bytes(harmed)
        data_folder.prepare(folder)
        with compiled.open("rb") as opened:
            assert gettext.GNUTranslations(opened).gettext("Beans") == "Dou"
    compiled.unlink()
    compiled.mkdir()
    with pytest.raises(ImproperlyConfigured, match="Delete that: it is made afresh"):
        data_folder.prepare(folder)


def test_a_failure_of_the_machine_gets_a_line_and_a_fault_in_the_code_does_not():
    tidying = ValueError("The transaction is broken.")
    tidying.__context__ = OSError(errno.ENOSPC, "No space left on device")
    assert "Free some space" in failures.explain(tidying)
    denied = OSError(errno.EACCES, "Permission denied", "serve.lock")
    assert failures.explain(denied).startswith("cannot use serve.lock (Permission denied).")
    assert failures.explain(OperationalError("database is\nlocked")).endswith("(database is locked).")
    assert [failures.explain(error) for error in (KeyError("seat"), IntegrityError("twice"))] == [None] * 2


def test_corruption_that_is_met_turns_health_red_for_good(database, client, monkeypatch, caplog):
    monkeypatch.setattr(corruption, "met", threading.Event())
    assert client.get("/healthz").status_code == 200
    garbled = {
        "sqlite": "SELECT CAST(x'ff' AS TEXT)",
        "postgresql": "DO $$ BEGIN RAISE data_corrupted; END $$",
    }
    for _again in range(2):
        with pytest.raises(OperationalError):
            sql.select(garbled[connection.vendor])
    assert ["bowang restore" in record.message for record in caplog.records] == [True]
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()) == (503, {"status": "damaged database"})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")
@pytest.mark.parametrize("part", range(3), ids=["database", "log", "index"])
def test_so_does_a_file_that_is_deleted_under_a_running_hall(file, monkeypatch, part):
    monkeypatch.setattr(corruption, "met", threading.Event())
    with database_file.in_service():
        corruption.check_held_files()
        database_file.parts()[part].unlink()
        with pytest.raises(OperationalError, match="has been deleted"):
            corruption.check_held_files()
    assert corruption.met.is_set()
