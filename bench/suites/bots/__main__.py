"""Play mirrored deals through the real rules. The method is in docs/reference/bots.md."""

import argparse
import json
import sys
from functools import partial

from bench.suites.bots.catalogue import all_contests, trial
from bench.suites.bots.contest import Contest, Trial
from games.arena import scores
from games.arena.hands import Thinking
from games.arena.workers import Workers
from games.bots.runtime.pools import ALL_CORES
from games.rules.contract import Json

_MOST_MEAN_CPU_MS = 50


def summarise(contest: Contest, trials: list[Trial]) -> Json:
    thinking = Thinking()
    for each in trials:
        thinking.add(each.thinking)
    return scores.summary([each.score for each in trials], are_shares=contest.score is scores.wins) | {
        "deals": len(trials),
        "mean_cpu_ms": round(thinking.mean_ms, 2),
        "most_cpu_ms": round(thinking.most_ms, 1),
    }


def _line(contest: Contest, figures: Json) -> str:
    verdict = {None: "", True: ": met", False: ": MISSED"}[figures.get("met")]
    return (
        "{name}: {mean} ({interval[0]} to {interval[1]}) {unit} in {deals} deals, "
        "{mean_cpu_ms} ms a decision, at most {most_cpu_ms}"
    ).format(name=contest.name, unit=contest.score.__name__, **figures) + verdict


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/bots", description=__doc__)
    parser.add_argument("names", nargs="*", help="only the contests whose names hold one of these")
    parser.add_argument("--quick", action="store_true", help="a few deals of the headline contests")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--tuning", action="store_true", help="the seeds for tuning, not for reports")
    parser.add_argument("--deals", type=int, help="this many deals in each contest")
    parser.add_argument("--jobs", type=int, default=ALL_CORES, help="processes; by default, one a core")
    options = parser.parse_args()
    if (options.deals is not None and options.deals < 10) or options.jobs < 1:
        parser.error("an interval needs at least ten deals, and one job")
    if unknown := [part for part in options.names if not any(part in name for name in all_contests())]:
        parser.error(f"no contest's name holds {unknown[0]!r}")
    return options


def main() -> None:
    options = _options()
    series = "tuning" if options.tuning else "report"
    judging = not (options.quick or options.tuning or options.deals)
    results = {}
    with Workers(options.jobs) as workers:
        for name, contest in all_contests().items():
            deals = options.deals or (contest.quick_deals if options.quick else contest.deals)
            if not deals or not any(part in name for part in options.names or [""]):
                continue
            if contest.missing:
                print(f"{name}: not played, as {contest.missing} is not installed", file=sys.stderr)
                continue
            contest.prepare()
            calls = (partial(trial, name, series, number) for number in range(deals))
            figures = summarise(contest, list(workers.run(calls)))
            if judging and contest.target is not None:
                is_ahead = figures["interval"][0] > contest.target
                figures["met"] = is_ahead and figures["mean_cpu_ms"] < _MOST_MEAN_CPU_MS
            results[name] = figures
            print(_line(contest, figures), file=sys.stderr if options.json else sys.stdout, flush=True)
    if options.json:
        flat = {
            name + suffix: figures[part]
            for name, figures in results.items()
            for suffix, part in (("", "mean"), ("_interval", "interval"), ("_deals", "deals"))
        }
        print(json.dumps(flat | {"contests": results}))
    sys.exit(any(figures.get("met") is False for figures in results.values()))


if __name__ == "__main__":
    main()
