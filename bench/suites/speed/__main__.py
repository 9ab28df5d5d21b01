"""Compare the hall's speed with other servers'. The method is in docs/operating/performance.md."""

import argparse
import json
import resource
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from bench.spread import show, spread
from bench.suites.capacity import revisions
from bench.suites.speed.heats import OTHERS, Figures, Heat

_TABLES = 1500
_HEATS = {
    "counter": Heat("counter", _TABLES, flat_out=6, paced=8),
    "boardgame_io": Heat("boardgame_io", _TABLES, flat_out=6, paced=8),
    "doudizhu": Heat("doudizhu", _TABLES, flat_out=10),
    "mahjong2": Heat("mahjong2", _TABLES, flat_out=10),
    "counter_150": Heat("counter", _TABLES // 10, flat_out=6),
    "relay": Heat("relay", _TABLES, flat_out=4),
    "relay_plain_daphne": Heat("relay_plain_daphne", _TABLES, flat_out=4),
    "boardgame_io_raw": Heat("boardgame_io_raw", _TABLES, flat_out=6),
    "colyseus": Heat("colyseus", _TABLES, flat_out=4, paced=5),
}
_QUICK = ("counter", "relay", "boardgame_io")
_RATIOS = {
    "vs_boardgame_io": ("moves_a_second", "counter", "boardgame_io"),
    "doudizhu_vs_boardgame_io": ("moves_a_second", "doudizhu", "boardgame_io"),
    "mahjong2_vs_boardgame_io": ("moves_a_second", "mahjong2", "boardgame_io"),
    "p99_vs_boardgame_io": ("p99_ms", "counter", "boardgame_io"),
    "memory_vs_boardgame_io": ("kb_a_socket", "counter", "boardgame_io"),
    "cpu_1500_vs_150": ("cpu_ms_a_move", "counter", "counter_150"),
    "vs_relay": ("moves_a_second", "counter", "relay"),
    "vs_relay_plain_daphne": ("moves_a_second", "counter", "relay_plain_daphne"),
    "vs_boardgame_io_raw": ("moves_a_second", "counter", "boardgame_io_raw"),
    "vs_colyseus": ("moves_a_second", "counter", "colyseus"),
} | {
    f"{game}_{name}vs_earlier": (figure, game, f"{game}_earlier")
    for game in ("counter", "doudizhu", "mahjong2")
    for name, figure in (("", "moves_a_second"), ("cpu_", "cpu_ms_a_move"), ("p99_", "p99_ms"))
}
_AT_LEAST = {"vs_boardgame_io": 1.75, "doudizhu_vs_boardgame_io": 0.9, "mahjong2_vs_boardgame_io": 0.6}
_AT_MOST = {"p99_vs_boardgame_io": 2, "memory_vs_boardgame_io": 1.5, "cpu_1500_vs_150": 1.3}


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
    tables = max(heat.tables for heat in heats.values())
    verdicts = {"targets": _verdicts(medians)} if tables == _TABLES else {}
    return medians | {"runs": runs, "tables": tables, "ratios": ratios, **verdicts, "servers": servers}


def _verdicts(medians: Mapping[str, float]) -> dict[str, str]:
    verdicts = {}
    for name, ratio in medians.items():
        if least := _AT_LEAST.get(name):
            verdicts[name] = f"at least {least}: {'met' if ratio >= least else 'missed'}"
        elif most := _AT_MOST.get(name):
            verdicts[name] = f"at most {most}: {'met' if ratio <= most else 'missed'}"
    return verdicts


def _chosen(options: argparse.Namespace) -> dict[str, Heat]:
    """Each of the hall's heats is followed by the other revision's, so that they meet the same load."""
    earlier = options.against and revisions.install(options.against)
    heats = {}
    for name in options.servers or (_QUICK if options.quick else _HEATS):
        heat = _HEATS[name]
        heats[name] = (
            replace(heat, tables=min(heat.tables, 400), flat_out=3, paced=0) if options.quick else heat
        )
        if earlier and heat.server not in OTHERS:
            heats[f"{name}_earlier"] = replace(heats[name], revision=earlier)
    return heats


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/speed", description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--quick", action="store_true", help="one short run of the minimal game, at 400 tables")
    kind.add_argument(
        "--soak", action="store_true", help="memory each minute, for ten, at 500 moves a second"
    )
    parser.add_argument(
        "--servers", nargs="+", choices=_HEATS, metavar="NAME", help=f"only these, of: {', '.join(_HEATS)}"
    )
    parser.add_argument("--runs", type=int, metavar="N", help="of each server: 5, or 1 with --quick")
    parser.add_argument("--against", metavar="REV", help="run the hall at this Git revision too")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if options.runs is not None and options.runs < 1:
        parser.error("--runs must be at least 1")
    if options.soak and (options.servers or options.runs or options.against):
        parser.error("--soak takes no --servers, --runs or --against")
    return options


def main() -> None:
    options = _options()
    try:
        heats = _chosen(options)
    except revisions.UnknownRevision as error:
        sys.exit(f"bench/speed: {error}")

    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    with tempfile.TemporaryDirectory(prefix="bowang-speed-") as scratch:
        if options.soak:
            figures = Heat("counter", _TABLES, soak_minutes=10).run(Path(scratch))
        else:
            figures = measure(heats, options.runs or (1 if options.quick else 5), Path(scratch))
    if options.json:
        print(json.dumps(figures))
    else:
        show(figures)


if __name__ == "__main__":
    main()
