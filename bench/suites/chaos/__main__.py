"""Break a hall during play, and prove that nothing was lost. See docs/developing/fault-testing.md."""

import argparse
import asyncio
import json
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from bench.suites.chaos import faults
from bench.suites.chaos.run import Run
from bench.suites.chaos.services import Cluster, Stuck
from games.rules.contract import Json


def chaos(*, seed: int, count: int, logs: Path | None = None) -> Json:
    with tempfile.TemporaryDirectory(prefix="bowang-chaos-") as folder:
        cluster = Cluster(Path(folder))
        try:
            with cluster.ended_afterwards():
                return asyncio.run(Run(cluster, seed).through(faults.plan(seed, count)))
        finally:
            for log in Path(folder).glob("*.log"):
                if logs:
                    logs.mkdir(parents=True, exist_ok=True)
                    shutil.copy(log, logs)


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the faults' order and lengths; default: 1")
    parser.add_argument("--faults", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--logs", type=Path, metavar="FOLDER", help="keep the servers' logs here")
    options = parser.parse_args()
    if options.faults < 0:
        parser.error("--faults must be 0 or more")
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        report = chaos(seed=options.seed, count=options.faults, logs=options.logs)
    except KeyboardInterrupt:
        return 130
    except Stuck as error:
        parser.exit(2, f"bench/chaos: {error}\n")
    if options.json:
        print(json.dumps(report))
    else:
        print(*(f"{name}: {value}" for name, value in report.items() if name != "problems"), sep="\n")
    for problem in report["problems"]:
        print(f"FAILED {problem}", file=sys.stderr)
    return 0 if report["passed"] else 1


if __name__ == "__main__":
    sys.exit(main())
