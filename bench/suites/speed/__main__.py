"""Compare the hall's speed with other servers'. The method is in docs/operating/performance.md."""

import argparse
import json
import resource
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bench.spread import show, spread
from bench.suites.speed.heats import Figures, Heat

_TABLES = 1500
_QUICK = {name: Heat(name, 400, flat_out=3) for name in ("counter", "relay", "boardgame_io")}
_FULL = {
    "counter": Heat("counter", _TABLES, flat_out=6, paced=8),
    "relay": Heat("relay", _TABLES, flat_out=4),
    "relay_plain_daphne": Heat("relay_plain_daphne", _TABLES, flat_out=4),
    "boardgame_io": Heat("boardgame_io", _TABLES, flat_out=6, paced=8),
    "boardgame_io_raw": Heat("boardgame_io_raw", _TABLES, flat_out=6),
    "colyseus": Heat("colyseus", _TABLES, flat_out=4, paced=5),
    "counter_150": Heat("counter", _TABLES // 10, flat_out=6),
    "doudizhu": Heat("doudizhu", _TABLES, flat_out=10),
    "mahjong2": Heat("mahjong2", _TABLES, flat_out=10),
}
_RATIOS = {
    "vs_boardgame_io": ("moves_a_second", "counter", "boardgame_io"),
    "vs_relay": ("moves_a_second", "counter", "relay"),
    "vs_relay_plain_daphne": ("moves_a_second", "counter", "relay_plain_daphne"),
    "vs_boardgame_io_raw": ("moves_a_second", "counter", "boardgame_io_raw"),
    "vs_colyseus": ("moves_a_second", "counter", "colyseus"),
    "doudizhu_vs_minimal": ("moves_a_second", "doudizhu", "counter"),
    "mahjong2_vs_minimal": ("moves_a_second", "mahjong2", "counter"),
    "p99_vs_boardgame_io": ("p99_ms", "counter", "boardgame_io"),
    "cpu_1500_vs_150": ("cpu_ms_a_move", "counter", "counter_150"),
    "memory_vs_boardgame_io": ("kb_a_socket", "counter", "boardgame_io"),
}


def measure(heats: Mapping[str, Heat], runs: int, scratch: Path) -> Figures:
    """Each run has every server once, and a ratio is always taken within one run."""
    results: list[dict[str, Figures]] = []
    for run in range(runs):
        results.append({})
        for name in list(heats)[:: -1 if run % 2 else 1]:
            results[-1][name] = heats[name].run(scratch)
            print(f"run {run + 1}, {name}: {json.dumps(results[-1][name])}", file=sys.stderr, flush=True)
    ratios = {
        name: spread([each[ours][figure] / each[theirs][figure] for each in results], 3)
        for name, (figure, ours, theirs) in _RATIOS.items()
        if ours in heats and figure in results[0].get(theirs, ())
    }
    servers = {
        name: {figure: spread([each[name][figure] for each in results], 3) for figure in results[0][name]}
        for name in heats
    }
    medians = {name: ratio["median"] for name, ratio in ratios.items()}
    return medians | {"runs": runs, "tables": heats["counter"].tables, "ratios": ratios, "servers": servers}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/speed", description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--quick", action="store_true", help="one short run of the minimal game, at 400 tables")
    kind.add_argument(
        "--soak", action="store_true", help="memory each minute, for ten, at 500 moves a second"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()

    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    with tempfile.TemporaryDirectory(prefix="bowang-speed-") as scratch:
        if options.soak:
            figures = Heat("counter", _TABLES, soak_minutes=10).run(Path(scratch))
        else:
            figures = measure(_QUICK if options.quick else _FULL, 1 if options.quick else 5, Path(scratch))
    if options.json:
        print(json.dumps(figures))
    else:
        show(figures)


if __name__ == "__main__":
    main()
