"""Run things at once, and hold them where they would collide."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models import QuerySet


def at_once(*jobs):
    """Run the jobs in threads that start together. Returns each one's result or exception."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


@pytest.fixture
def meet_after(monkeypatch):
    """Holds a thread after this function until the others are there too, or one is waiting for a lock."""

    def hold(owner, name, threads=2):
        real, arrived, all_there = getattr(owner, name), set(), threading.Event()

        def meeting(*args, **kwargs):
            result = real(*args, **kwargs)
            arrived.add(threading.get_ident())
            if len(arrived) == threads:
                all_there.set()
            give_up = time.monotonic() + 60
            while not all_there.wait(0.01):
                assert time.monotonic() < give_up, "the other thread never came"
                with connection.cursor() as cursor:
                    cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
                    if cursor.fetchone():
                        all_there.set()
            return result

        monkeypatch.setattr(owner, name, meeting)

    return hold


@pytest.fixture
def unlock(monkeypatch):
    """Turns off the locks on a model's rows, for a race's twin."""

    def turn_off(model):
        real = QuerySet.select_for_update
        monkeypatch.setattr(
            QuerySet,
            "select_for_update",
            lambda rows, **how: rows if rows.model is model else real(rows, **how),
        )

    return turn_off
