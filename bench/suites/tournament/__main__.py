"""Time how long a large round waits for its tables. The method is in docs/operating/performance.md."""

import argparse
import asyncio
import json
import resource
import signal
import sys
import tempfile
from pathlib import Path

import uvloop

from bench.spread import show
from bench.suites.capacity import revisions
from bench.suites.capacity.halls import Halls
from bench.suites.capacity.search import LATE_MS
from bench.suites.tournament import rounds
from games.rules.contract import Json

_TARGET_SECONDS = 5
_MOST_SLOWING = 2


async def _run(players: int, bystanders: int) -> Json:
    with tempfile.TemporaryDirectory(prefix="bowang-tournament-") as scratch:
        halls = Halls(revisions.WORKING_TREE, Path(scratch))
        await halls.prepare()
        async with asyncio.timeout(600), halls.one_process() as hall:
            return await rounds.measure(hall, players, bystanders)


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/tournament", description=__doc__)
    parser.add_argument("--players", type=int, default=1024, help="an even number; default: %(default)s")
    parser.add_argument(
        "--bystanders", type=int, default=200, help="at practice tables; default: %(default)s"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if options.players not in range(4, 1025, 2) or options.bystanders < 1:
        parser.error("--players must be an even number from 4 to 1024, and --bystanders at least 1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    report = uvloop.run(_run(options.players, options.bystanders))
    report["within_target"] = all(
        each["last_call_seconds"] <= _TARGET_SECONDS
        and each["p50_ms"] <= _MOST_SLOWING * report["before"]["p50_ms"]
        and each["p99_ms"] < LATE_MS
        for each in (report["first_round"], report["second_round"])
    )
    if options.json:
        print(json.dumps(report))
    else:
        show(report)
    return 0


if __name__ == "__main__":
    sys.exit(main())
