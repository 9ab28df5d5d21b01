"""A PostgreSQL and a Redis of the tests' own, on spare loopback ports."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
import redis

from bench.surroundings import spare_port
from tests.support.hall import eventually


@contextmanager
def running(command, answers, **options):
    def is_up():
        with suppress(psycopg.OperationalError, redis.ConnectionError):
            return answers()

    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    ) as process:
        try:
            eventually(is_up)
            yield
        finally:
            process.send_signal(2)


@contextmanager
def postgresql():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("needs PostgreSQL")
    port = spare_port()
    url = f"postgresql://hall@127.0.0.1:{port}/postgres"
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            options["user"] = "postgres"
            shutil.chown(folder, "postgres")
        create = [initdb, "-D", "data", "-U", "hall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **options)
        serve = [
            Path(initdb).with_name("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-F",
            "-k",
            "",
        ]
        with running(serve, lambda: psycopg.connect(url).close() is None, **options):
            yield url


@contextmanager
def redis_server():
    if not shutil.which("redis-server"):
        pytest.skip("needs Redis")
    port = spare_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, lambda: redis.Redis.from_url(url).ping()):
        yield url
