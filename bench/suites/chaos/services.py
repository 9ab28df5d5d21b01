"""The processes of a hall of many nodes, each of which can be killed and brought back."""

import asyncio
import os
import secrets
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from bench.surroundings import clean_environment, spare_port

_BOWANG = [sys.executable, str(Path(__file__).resolve().parents[3] / "manage.py")]
PATIENCE_SECONDS = 90


class Stuck(Exception):
    """Something did not happen in any reasonable time."""


async def until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Stuck(f"waited {PATIENCE_SECONDS} s for {what}")
        await asyncio.sleep(0.05)


class Service:
    def __init__(
        self,
        log: Path,
        command: Sequence[object],
        *,
        ready: str,
        fatal: signal.Signals = signal.SIGKILL,
        url: str = "",
        **options: Any,
    ) -> None:
        self.name, self.log, self.url = log.stem, log, url
        self._command, self._ready, self._fatal, self._options = command, ready, fatal, options
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    async def start(self) -> None:
        with self.log.open("ab") as output, self.log.open(errors="replace") as news:
            news.seek(0, os.SEEK_END)
            # In a session of its own, so that Ctrl-C reaches only us, and we end things in order.
            self._process = subprocess.Popen(
                [str(word) for word in self._command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **self._options,
            )
            said: list[str] = []

            def is_ready() -> bool:
                running = self.is_running
                said.append(news.read())
                if not running:
                    raise Stuck(f"{self.name} would not start: {''.join(said)[-1000:]}")
                return self._ready in "".join(said)

            await until(is_ready, f"{self.name} to start")

    def kill(self) -> None:
        if self._process:
            self._process.send_signal(self._fatal)
            self._process.wait()


def redis(folder: Path) -> Service:
    """It saves nothing, so it comes back empty."""
    if not shutil.which("redis-server"):
        raise Stuck("Redis is not installed")
    port = spare_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
    url = f"redis://127.0.0.1:{port}/0"
    return Service(folder / "redis.log", command, ready="Ready to accept", url=url, cwd=folder)


def postgresql(folder: Path) -> Service:
    """With fsync on. SIGQUIT is its immediate mode: no checkpoint, and crash recovery at the next start."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        raise Stuck("PostgreSQL is not installed")
    data, port = folder / "postgresql", spare_port()
    data.mkdir()
    options: dict[str, Any] = {"cwd": data}
    if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
        options["user"] = "postgres"
        folder.chmod(0o711)
        shutil.chown(data, "postgres")
    create = [initdb, "-D", data, "-U", "hall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
    subprocess.run(create, check=True, capture_output=True, **options)
    return Service(
        folder / "postgresql.log",
        [Path(initdb).with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""],
        ready="ready to accept connections",
        fatal=signal.SIGQUIT,
        url=f"postgresql://hall@127.0.0.1:{port}/postgres",
        **options,
    )


def node(log: Path, bowang: Sequence[str], environment: Mapping[str, str]) -> Service:
    """It runs in its log's folder: in the working tree, another revision's bots would import our code."""
    port = spare_port()
    command = [*bowang, "serve", "--port", port]
    return Service(log, command, ready="Ctrl-C", url=f"127.0.0.1:{port}", env=environment, cwd=log.parent)


class Cluster:
    def __init__(
        self, folder: Path, bowang: Sequence[str] = _BOWANG, settings: Mapping[str, str] | None = None
    ) -> None:
        self.database, self.redis = postgresql(folder), redis(folder)
        self._bowang = bowang
        self.environment = clean_environment() | {
            "DJANGO_SETTINGS_MODULE": "bowang.settings",
            "BOWANG_HOME": str(folder / "home"),
            "BOWANG_SECRET_KEY": secrets.token_hex(32),
            "BOWANG_BACKUPS_KEPT": "0",
            "BOWANG_PACE": "0.1",
            "BOWANG_SIGNUPS_PER_HOUR": "100000",
            "DATABASE_URL": self.database.url,
            "REDIS_URL": self.redis.url,
            **(settings or {}),
        }
        self.nodes = [node(folder / f"node-{number}.log", bowang, self.environment) for number in (1, 2)]
        self.worker = Service(
            folder / "worker.log",
            [*bowang, "worker"],
            ready="worker is ready",
            env=self.environment,
            cwd=folder,
        )
        self.services = [self.database, self.redis, *self.nodes, self.worker]

    async def start(self) -> None:
        for group in ([self.database, self.redis], self.nodes[:1], [*self.nodes[1:], self.worker]):
            await asyncio.gather(*(service.start() for service in group))

    def audit(self) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self._bowang, "audit"], env=self.environment, capture_output=True, text=True, timeout=300
        )

    @contextmanager
    def ended_afterwards(self) -> Iterator[None]:
        with ExitStack() as stack:
            for service in self.services:
                stack.callback(service.kill)
            yield
