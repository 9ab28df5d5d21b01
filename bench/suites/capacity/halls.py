"""Start a fresh hall of either revision, and read what its processes have used and logged."""

import asyncio
import json
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from bench.suites.capacity.revisions import Revision
from bench.suites.chaos.services import Cluster, Service, node
from bench.surroundings import clean_environment


@dataclass(frozen=True)
class Hall:
    revision: Revision
    environment: Mapping[str, str]
    nodes: Sequence[Service]
    services: Sequence[Service]
    seated: Mapping[str, Sequence[tuple[str, str]]] = field(default_factory=dict)
    """By the bots' level, the tokens and tables of guests who have sat down already."""

    def address(self, person: int) -> str:
        return self.nodes[person % len(self.nodes)].url

    def stand_ins(self) -> int:
        """How often the normal bot has moved for an expert."""
        return sum(each.log.read_bytes().count(b"stood in for the expert") for each in self.services)

    def cpu_seconds(self) -> float:
        """Of the services and their children, such as the bots' processes."""
        ours, ticks = {service.pid for service in self.services}, 0
        for status in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):  # It has just ended.
                fields = status.read_text().rpartition(")")[2].split()
                if int(status.parent.name) in ours or int(fields[1]) in ours:
                    ticks += sum(map(int, fields[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")


class Halls:
    """One revision's halls. Each starts from a copy of the same empty data folder."""

    def __init__(self, revision: Revision, scratch: Path) -> None:
        self.revision = revision
        self._empty = Path(tempfile.mkdtemp(dir=scratch))
        self._stocked = Path(tempfile.mkdtemp(dir=scratch))
        self._seated: Mapping[str, Sequence[tuple[str, str]]] = {}

    async def prepare(self) -> None:
        """Migrating and collecting the static files happen once, here."""
        async with self._serving(self._empty, pace=1):
            pass

    async def stock(self, people: Mapping[str, int]) -> None:
        """Their seats are held for half an hour."""
        home = self._stocked / "home"
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(self._empty / "home", home)
        maker = await asyncio.create_subprocess_exec(
            *(self.revision.python, "-P", Path(__file__).with_name("stock.py"), json.dumps(people)),
            stdout=asyncio.subprocess.PIPE,
            env=clean_environment() | self._settings(pace=1) | {"BOWANG_HOME": str(home)},
        )
        self._seated = json.loads((await maker.communicate())[0])

    @asynccontextmanager
    async def one_process(self, pace: float = 1, *, stocked: bool = False) -> AsyncIterator[Hall]:
        with tempfile.TemporaryDirectory(dir=self._empty.parent) as folder:
            shutil.copytree((self._stocked if stocked else self._empty) / "home", Path(folder, "home"))
            async with self._serving(Path(folder), pace) as hall:
                yield replace(hall, seated=self._seated if stocked else {})

    @asynccontextmanager
    async def two_nodes(self) -> AsyncIterator[Hall]:
        # Outside the scratch folder, which PostgreSQL's own user may not enter.
        with tempfile.TemporaryDirectory(prefix="bowang-nodes-") as folder:
            cluster = Cluster(Path(folder), self.revision.bowang, self._settings(pace=1))
            with cluster.ended_afterwards():
                await cluster.start()
                yield Hall(self.revision, cluster.environment, cluster.nodes, cluster.services)

    @asynccontextmanager
    async def _serving(self, folder: Path, pace: float) -> AsyncIterator[Hall]:
        environment = clean_environment() | self._settings(pace) | {"BOWANG_HOME": str(folder / "home")}
        server = node(folder / "node.log", self.revision.bowang, environment)
        try:
            await server.start()
            yield Hall(self.revision, environment, [server], [server])
        finally:
            server.kill()

    def _settings(self, pace: float) -> dict[str, str]:
        return {
            "DJANGO_SETTINGS_MODULE": "bowang.settings",
            "PYTHONPATH": self.revision.import_path,
            "BOWANG_BACKUPS_KEPT": "0",
            "BOWANG_PACE": str(pace),
        }
