"""Every contest of the `contests` package, by name, for the benchmark and its workers."""

import importlib
import pkgutil
from functools import cache

from bench.suites.bots import contests
from bench.suites.bots.contest import Contest, Trial


@cache
def all_contests() -> dict[str, Contest]:
    modules = (each.name for each in pkgutil.iter_modules(contests.__path__, f"{contests.__name__}."))
    return {each.name: each for name in modules for each in importlib.import_module(name).CONTESTS}


def trial(name: str, series: str, number: int) -> Trial:
    return all_contests()[name].trial(series, number)
