"""The keeper, the folder and the back-office's page. tests/live/test_backups.py runs the real processes."""

import errno
import shutil
from types import SimpleNamespace

import psutil
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from bowang.backups import child, downloading, encryption, folder, keeper, saving, status, upgrading
from bowang.config import data_folder
from bowang.core.db import maintenance
from bowang.core.models import JournalEntry
from tests.support.forms import OpenForm
from tests.support.hall_rules import at

pytestmark = pytest.mark.usefixtures("database")

HOUR = 3_600_000
DAY = 24 * HOUR
PAGE, DOWNLOAD = at("core_backupstatus_changelist"), at("core_backupstatus_download")
WORDS = "老地方，每周六打牌。ＯＫ"


class Process:
    """In place of the child."""

    def __init__(self):
        self.saves, self.save_error, self.trial_error = 0, None, None

    def save(self, file, passphrase=""):
        self.saves += 1
        file.write_bytes(passphrase.encode() or bytes(1000))
        if self.save_error:
            raise self.save_error

    def try_restoring(self, file, home):
        if self.trial_error:
            raise self.trial_error


@pytest.fixture
def process(settings, tmp_path, clock):
    settings.BOWANG_HOME, settings.BOWANG_BACKUPS_KEPT = tmp_path, 2
    data_folder.store_secret_key(tmp_path, settings.SECRET_KEY)
    return Process()


@pytest.fixture
def wait(process, clock):
    """Lets time pass, and the keeper look. Returns how many backups it began."""
    hall = keeper.Keeper(process, makes=True)

    def wait(ms):
        before = process.saves
        clock.ms += ms
        hall.look()
        return process.saves - before

    return wait


def names():
    return {file.name for file in folder.path().rglob("*.bowang")}


def states():
    return [each.state for each in folder.entries()]


def test_there_is_one_a_day_whatever_the_clock_does_and_only_the_halls_own_are_rotated(wait, clock):
    assert (wait(0), wait(0)) == (1, 0)
    (changed,) = names()
    (folder.path() / changed).write_bytes(b"the operator's now")
    (folder.path() / "2001-01-01-0400-daily.bowang").write_bytes(bytes(1000))
    theirs = names()
    assert wait(0) == 1
    assert sum(wait(6 * HOUR) for _quarter in range(8)) == 2
    for jump in (9 * DAY, 7000 * DAY, -7020 * DAY, DAY, -DAY):
        before = folder.entries()[-1].name
        assert (wait(jump), wait(0)) == (1, 0)
        assert folder.entries()[-1].made_at_ms == clock.ms
        assert names() == theirs | {before, folder.entries()[-1].name}
    (folder.path() / ".index.json").write_text("[{")
    everything = names()
    assert sum(wait(DAY) for _day in range(3)) == 3
    assert everything < names()


def test_failures_are_retried_hourly_leave_no_half_file_and_never_displace_a_good_one(wait, process):
    wait(0)
    good = names()
    process.save_error = child.Failed("killed")
    assert (wait(DAY), wait(HOUR - 1), wait(1)) == (1, 0, 1)
    assert (names(), status.current().fault) == (good, "saving")
    process.save_error, process.trial_error = None, child.Failed("Fault: a bean is missing")
    assert [wait(DAY) for _day in range(4)] == [1] * 4
    assert (states(), status.current().fault) == (["good", "bad", "bad"], "trial")
    process.trial_error = child.Stopped()
    with pytest.raises(child.Stopped):
        wait(DAY)
    process.trial_error = None
    assert (wait(0), states(), status.current().fault) == (0, ["good", "bad", "good"], "")


def test_a_full_disk_costs_old_backups_only_if_that_makes_room(wait, monkeypatch, settings):
    settings.BOWANG_BACKUPS_KEPT = 7
    wait(0), wait(DAY), wait(DAY)
    three, room = folder.entries(), SimpleNamespace(files=1.4)
    monkeypatch.setattr(maintenance, "size", lambda: 500)
    monkeypatch.setattr(
        shutil,
        "disk_usage",
        lambda _path: SimpleNamespace(free=folder.RESERVE + int(1000 * (room.files - len(names())))),
    )
    assert (wait(DAY), folder.entries(), status.current().fault) == (0, three, "room")
    room.files = 3
    assert (wait(HOUR), states(), folder.entries()[0]) == (1, ["good", "good"], three[-1])


@pytest.mark.postgresql
def test_of_many_nodes_only_one_makes_the_days_backup(wait, process, settings, tmp_path):
    settings.REDIS_URL = "redis://unused.invalid"
    keeper.Keeper(process, makes=False).look()
    other = connection.copy()
    with other.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [maintenance._BACKUP_LOCK])
        assert (wait(0), process.saves) == (0, 0)
        cursor.execute("SELECT pg_advisory_unlock_all()")
    other.close()
    assert wait(0) == 1
    settings.BOWANG_HOME = tmp_path / "another node"
    assert wait(0) == 0


def test_a_migration_waits_for_a_backup_and_restarts_do_not_pile_them_up(
    process, monkeypatch, wait, settings
):
    monkeypatch.setattr(saving, "back_up", process.save)
    upgrading.back_up_first(), upgrading.back_up_first()
    (kept,) = folder.entries()
    process.save_error = OSError(errno.ENOSPC, "No space left on device")
    with pytest.raises(ImproperlyConfigured, match=r"not migrated.*No space left"):
        upgrading.back_up_first()
    with upgrading.without("backup"):
        upgrading.back_up_first()
    assert (names(), kept.kind) == ({kept.name}, "upgrade")
    settings.REDIS_URL = "redis://unused.invalid"
    assert (wait(0), states()) == (0, ["good"])


def test_the_back_office_warns_admins_and_backs_up_on_request(wait, process, office, clock):
    admin = office()
    assert "no proved backup" in admin.get(at("index")).text
    wait(0)
    assert "See the backups" not in admin.get(at("index")).text
    for form in (OpenForm(admin, PAGE), OpenForm(admin, PAGE)):
        assert "Backing up…" in form.send(follow=True).text
    assert (wait(0), wait(0), JournalEntry.objects.filter(action="backup.ask").count()) == (1, 0, 1)
    assert "-manual.bowang" in admin.get(PAGE).text
    clock.ms += 2 * DAY + 1
    admin = office()
    assert "is old" in admin.get(at("index")).text
    process.trial_error = child.Failed("Fault: <b>")
    wait(0)
    assert "failed its trial restore" in admin.get(at("index")).text
    assert "Fault: &lt;b&gt;" in admin.get(PAGE).text
    support = office("support")
    assert "trial restore" not in support.get(at("index")).text
    assert {send(url).status_code for url in (PAGE, DOWNLOAD) for send in (support.get, support.post)} == {
        403
    }


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume asynchronous")
def test_a_download_needs_a_passphrase_and_is_audited_and_limited(process, admin, monkeypatch):
    monkeypatch.setattr(downloading, "Child", lambda: process)
    form = OpenForm(admin, DOWNLOAD)
    assert "is required" in form.send().text
    assert "Use at least 10" in form.send(passphrase="a" + " " * 9 + "b", again="a b").text
    assert "differ" in form.send(passphrase=WORDS, again=WORDS + "!").text
    with folder.workspace("download"):
        assert "Another download" in form.send(passphrase=WORDS, again=WORDS).text
    for _each in range(4):
        assert b"".join(form.send(passphrase=WORDS, again="老地方,每周六打牌.OK")) == WORDS.encode()
    assert "Too many tries" in form.send(passphrase=WORDS, again=WORDS).text
    assert [each.details for each in JournalEntry.objects.filter(action="backup.download")] == [{}] * 4
    assert not list(folder.path().glob(".download/*"))


@pytest.mark.slow
def test_an_encrypted_file_says_whether_the_passphrase_or_the_file_is_wrong(process, tmp_path, monkeypatch):
    (file := tmp_path / "hall.age").write_bytes(b"rows")
    encryption.encrypt(file, WORDS)
    whole = file.read_bytes()
    for content, passphrase, complaint in [
        (whole, "wrong", "not the passphrase"),
        (whole[:50], WORDS, "damaged"),
    ]:
        file.write_bytes(content)
        with pytest.raises(ImproperlyConfigured, match=complaint), encryption.opened(file, [passphrase]):
            pass
        assert file.read_bytes() == content
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=2**20))
    with pytest.raises(ImproperlyConfigured, match="free memory"):
        encryption.encrypt(file, WORDS)
