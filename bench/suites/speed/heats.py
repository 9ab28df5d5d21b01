"""One run of one server: start it afresh, let the driver play, and kill it."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from bench.suites.capacity.revisions import WORKING_TREE, Revision
from bench.suites.speed import disk
from bench.surroundings import clean_environment, spare_port

ROOT = Path(__file__).resolve().parents[3]
_PEERS = ROOT / "bench" / "peers"
OTHERS = {
    "relay": ("relay", [sys.executable, "-m", "bench.suites.speed.relay"], []),
    "relay_plain_daphne": ("relay", [sys.executable, "-m", "bench.suites.speed.relay"], ["plain"]),
    "boardgame_io": ("boardgame", ["node", str(_PEERS / "boardgame.js")], []),
    "boardgame_io_raw": ("boardgame", ["node", str(_PEERS / "boardgame.js")], ["raw"]),
    "colyseus": ("colyseus", ["node", str(_PEERS / "colyseus.js")], []),
}

Figures = dict[str, Any]


@dataclass(frozen=True)
class Heat:
    server: str
    """One of the hall's games, or a peer."""
    tables: int
    flat_out: float = 0
    paced: float = 0
    soak_minutes: int = 0
    warm_up: float = 1
    pace: int = 500
    revision: Revision = WORKING_TREE

    def run(self, scratch: Path) -> Figures:
        port = str(spare_port())
        if self.server in OTHERS:
            client, program, flags = OTHERS[self.server]
            tables = [{"id": number, "tokens": [""] * 3} for number in range(self.tables)]
            with _serving([*program, port, *flags], self._environment(scratch), "ready") as pid:
                return self._drive({"client": client, "tables": tables, "recordings": []}, port, pid)
        home = scratch / "home"
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(self.stock(scratch), home)
        plan = json.loads((home / "plan.json").read_text())
        began_ms = round(1000 * time.time())
        with _serving([*self._hall, "serve", "--port", port], self._environment(home), "Ctrl-C") as pid:
            figures = self._drive(plan | {"client": "hall"}, port, pid)
        return figures | disk.records(home, began_ms) | (disk.flush_times(home) if self.paced else {})

    def stock(self, scratch: Path) -> Path:
        home = scratch / f"{self.server}-{self.tables}-{self.soak_minutes}-{self.revision.name}"
        if not home.exists():
            command = [*self._hall, "stock", self.server, str(self.tables)]
            subprocess.run(command, env=self._environment(home), check=True)
        return home

    @property
    def _hall(self) -> list[str]:
        """Each revision runs its own, which fits its internals. Release 0.1.0 has it in `bench/race`."""
        package = (
            "bench.race"
            if (self.revision.source / "bench" / "race" / "hall.py").exists()
            else "bench.suites.speed"
        )
        # Without -P, the current folder's code would come before the revision's.
        return [self.revision.python, "-P", "-m", f"{package}.hall"]

    def _environment(self, home: Path) -> dict[str, str]:
        return clean_environment() | {
            "BOWANG_HOME": str(home),
            "BOWANG_BACKUPS_KEPT": "0",
            "BOWANG_PACE": "0",
            # A soak needs hands that end, or it would measure only their growing scripts.
            "COUNTER_MOVES": "45" if self.soak_minutes else "3000",
            "NODE_ENV": "production",
            "PYTHONPATH": self.revision.import_path,
        }

    def _drive(self, plan: Figures, port: str, pid: int) -> Figures:
        whole = json.dumps(asdict(self) | plan | {"address": f"127.0.0.1:{port}", "pid": pid}, default=str)
        limit = 600 + 60 * self.soak_minutes
        output = subprocess.check_output(
            ["node", _PEERS / "driver.js"], input=whole, text=True, timeout=limit
        )
        return dict(json.loads(output))


@contextmanager
def _serving(command: list[str], environment: dict[str, str], when_ready: str) -> Iterator[int]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not any(when_ready in line for line in process.stdout):
                raise RuntimeError(f"{command} did not start")
            yield process.pid
        finally:
            process.kill()
