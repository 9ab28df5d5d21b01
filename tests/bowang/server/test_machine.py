"""What differs from one machine to the next: limits, disks and the current folder."""

import errno
import fcntl
import os
import re
import resource
import sys

import pytest
from django.db import connection

from bowang.celery import make_app
from bowang.config import files
from bowang.server import open_files
from tests.support.hall import ROOT


@pytest.mark.parametrize(
    ("soft", "hard", "allowed", "reached", "warnings"),
    [
        (1024, 524_288, 524_288, 524_288, 0),
        (256, resource.RLIM_INFINITY, 24_576, 16_384, 0),
        (256, 1024, 1024, 1024, 1),
        (2**21, 2**22, 2**22, 2**21, 0),
    ],
    ids=["linux", "macos", "a low hard limit", "already high"],
)
def test_the_open_file_limit_is_raised_as_far_as_allowed(
    monkeypatch, caplog, soft, hard, allowed, reached, warnings
):
    limits = [soft, hard]

    def set_limit(kind, asked):
        if asked[0] > allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = asked

    monkeypatch.setattr(resource, "getrlimit", lambda kind: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    open_files.raise_limit()
    assert (limits, len(caplog.records)) == ([reached, hard], warnings)


def test_compose_gives_nginx_a_file_for_each_of_its_connections():
    main, compose = ((ROOT / "deploy" / name).read_text() for name in ("nginx-main.conf", "compose.yaml"))
    connections, nginx_files, container_files = (
        int(re.search(rf"{name} (\d+)", main + compose)[1])
        for name in ("worker_connections", "worker_rlimit_nofile", "hard:")
    )
    assert 20_000 < connections < nginx_files <= container_files
    assert "./nginx-main.conf:/etc/nginx/nginx.conf" in compose


def test_a_commit_asks_macos_to_empty_the_drives_cache(database):
    with connection.cursor() as cursor:
        assert connection.vendor != "sqlite" or cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(("drive_can", "calls"), [(True, ["full"] * 2), (False, ["full", "plain"] * 2)])
def test_so_does_writing_a_file_and_its_name(monkeypatch, tmp_path, drive_can, calls):
    made = []

    def full_sync(descriptor, command):
        made.append("full")
        if not drive_can:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    monkeypatch.setattr(os, "fsync", lambda descriptor: made.append("plain"))
    files.write_whole(tmp_path / "key", b"secret")
    assert made == calls
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("key", "secret")]


def test_celery_never_puts_the_current_folder_on_the_import_path(monkeypatch, tmp_path):
    class Watched(list):
        def insert(self, index, folder):
            pytest.fail(f"{folder} was put on the path")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", Watched(sys.path))
    app = make_app()
    app.loader.init_worker()
    assert {job["task"] for job in app.conf.beat_schedule.values()} <= set(app.tasks)
