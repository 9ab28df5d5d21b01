import gc
import os
import shutil
import sys
from collections import deque

import pytest
from allauth.mfa.totp.internal.auth import TOTP
from celery import current_app
from django.contrib.auth.signals import user_logged_in
from django.core.cache import cache
from django.db import connection, transaction
from django.test import TransactionTestCase
from django.utils import translation

import bowang.core.clock
import games.tables.stakes.audit
import wallet.audit
from accounts import second_factor, services, staffing
from bowang.core.db import append_only
from games.registry import GAMES
from games.tables.scheduling import dealing
from tests.support import auction, choosing
from tests.support.callers import browser_of
from tests.support.hall import Hall
from tests.support.migrated import migrated_home
from tests.support.office import SECRET
from tests.support.races import meet_after, unlock  # noqa: F401 - fixtures
from tests.support.tables import Driver, fixed_seeds
from tests.support.threads import finish_late_work

collect_ignore = choosing.NOT_ON_WINDOWS if sys.platform == "win32" else []


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow, live and browser tests")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if os.environ.get("ONLY_DATABASE_TESTS"):
        chosen = choosing.for_postgresql(items)
    else:
        choose = choosing.full if config.getoption("all") else choosing.quick
        chosen = items if config.args_source == config.ArgsSource.ARGS else choose(items)
        if connection.vendor != "postgresql":
            chosen = [item for item in chosen if not item.get_closest_marker("postgresql")]
    left_out = set(items) - set(chosen)
    config.hook.pytest_deselected(items=list(left_out))
    # In pytest's order within a file, which keeps together the cases that share a fixture.
    items[:] = sorted((item for item in items if item not in left_out), key=choosing.longest_first)


def pytest_collection_finish():
    # What has been imported lives for ever, and pytest runs the collector several times as it ends.
    gc.freeze()


def _empty_tables(case):
    """Many times faster than Django's own flush."""
    kept = ("django_migrations", "django_content_type", "auth_permission")
    deletions = [
        f'DELETE FROM "{table}"' for table in connection.introspection.table_names() if table not in kept
    ]
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("; ".join(["SET LOCAL session_replication_role = replica", *deletions]))
        return
    with transaction.atomic(), connection.cursor() as cursor:
        append_only.remove(connection)
        for deletion in deletions:
            cursor.execute(deletion)


TransactionTestCase._fixture_teardown = _empty_tables


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds its test database already migrated."""
    if is_sqlite := connection.vendor == "sqlite":
        shutil.copy(migrated_home() / "hall.sqlite3", connection.settings_dict["TEST"]["NAME"])
    return is_sqlite


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active."""
    yield
    translation.deactivate()


@pytest.fixture
def database(transactional_db):
    """Real commits, so that on-commit hooks and other threads behave as they do in a hall."""
    with transaction.atomic():
        append_only.install(connection)
    cache.clear()
    yield
    # pytest-django now blocks the database. A thread that it catches while connecting is left outside
    # autocommit, and its next write would keep SQLite locked for every later test.
    finish_late_work()


class Clock:
    def __init__(self):
        self.ms = 1_800_000_000_000  # 16:00 in the hall's time zone

    def advance(self, seconds):
        self.ms += round(seconds * 1000)


@pytest.fixture
def clock(monkeypatch):
    fake = Clock()
    monkeypatch.setattr(bowang.core.clock, "now_ms", lambda: fake.ms)
    return fake


class Broker:
    """Holds the tasks that were sent, until a test runs or loses them."""

    def __init__(self):
        self.sent = deque()

    def run(self):
        while self.sent:
            name, arguments = self.sent.popleft()
            current_app.tasks[name].run(*arguments)


@pytest.fixture
def broker(monkeypatch):
    fake = Broker()
    monkeypatch.setattr(
        current_app, "send_task", lambda name, arguments, **_: fake.sent.append((name, arguments))
    )
    return fake


@pytest.fixture
def guest(database):
    return lambda address="127.0.0.1": services.create_guest(address=address)


@pytest.fixture
def with_auction(monkeypatch):
    monkeypatch.setitem(GAMES, "auction", auction.ENTRY)


@pytest.fixture
def new_hall(tmp_path):
    """Makes real `bowang serve` processes, and ends them after the test."""
    halls = []

    def make(home="home", **environment):
        halls.append(Hall(tmp_path / home, **environment))
        return halls[-1]

    yield make
    for each in halls:
        each.kill()


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """One running hall for the tests that only play in it."""
    running = Hall(tmp_path_factory.mktemp("hall") / "home", BOWANG_SIGNUPS_PER_HOUR="10000").start()
    yield running
    audit = running.run("audit")
    running.kill()
    assert audit.returncode == 0, audit.stdout
    assert "Traceback" not in running.output


@pytest.fixture
def drive(guest, clock, broker, monkeypatch):
    """Opens a table for new guests, with the same deals on every run."""
    monkeypatch.setattr(dealing, "new_seed", fixed_seeds())
    return lambda players=2, users=None, **terms: Driver(
        clock, broker, users or [guest() for _ in range(players)], **terms
    )


@pytest.fixture
def sound_ledger(database):
    """Whatever the test does, the audit must be clean afterwards."""
    yield
    assert [*wallet.audit.faults(), *games.tables.stakes.audit.faults()] == []


@pytest.fixture
def staff(guest):
    """Makes a member of staff, by default an admin, whose every session is past the second factor."""
    passes = {}

    def hire(role="admin"):
        user = guest()
        user.username = f"{role}{user.pk}"
        user.save()
        staffing.give_role(user, role)
        passes[user.pk] = (TOTP.activate(user, SECRET).instance.pk, 2**53)
        return user

    def let_in(request, user, **unused):
        if user.pk in passes:
            request.session[second_factor.SESSION_KEY] = passes[user.pk]

    user_logged_in.connect(let_in)
    yield hire
    user_logged_in.disconnect(let_in)


@pytest.fixture
def office(staff):
    """Makes a client that is inside the back-office. Its `user` is the member of staff."""

    def enter(role="admin"):
        client = browser_of(user := staff(role))
        client.user = user
        return client

    return enter


@pytest.fixture
def admin(office):
    return office()
