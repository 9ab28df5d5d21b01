"""Measuring what an input costs, and the inputs that tend to cost most.

The tests count work, so that a busy machine changes nothing. `bench/costs` runs them again on processor time,
which also sees inside regular expressions.
"""

import cProfile
import gc
import os
import time
import unicodedata
from itertools import groupby
from unittest import mock

RATIO = 6
"""How many ordinary inputs the dearest one may cost."""

ACCENTS = "\u0301\u0316"
UNITS = {
    "digits": "1",
    "words": "a 1 ",
    "a ligature that grows eighteenfold": "ﷺ",
    "accents that must be sorted": ACCENTS,
}


def filled(length):
    """Each unit, repeated to this many characters."""
    return {name: (unit * length)[:length] for name, unit in UNITS.items()}


def calls(job):
    """How many Python functions this thread enters."""
    with cProfile.Profile(builtins=False) as profile:
        job()
    return sum(entry.callcount for entry in profile.getstats())


def work(job):
    """Its calls, and a charge for normalising text, which is one call however long it takes."""
    normalised, normalise = [], unicodedata.normalize

    def noting(form, text):
        normalised.append(normal := normalise(form, text))
        return normal

    with mock.patch.object(unicodedata, "normalize", noting):
        entered = calls(job)
    return entered + sum(_normalising(text) for text in normalised if not text.isascii())


def _normalising(text):
    """In calls that take about as long. A pile of accents is sorted by insertion."""
    piles = [
        len(list(run)) for is_accent, run in groupby(map(unicodedata.combining, text), bool) if is_accent
    ]
    return len(text) // 10 + sum(pile**2 for pile in piles) // 200


def seconds(job):
    gc.disable()
    try:
        began = time.thread_time()
        job()
        return time.thread_time() - began
    finally:
        gc.enable()


measure = seconds if os.environ.get("COSTS_IN_SECONDS") else work


def usual(job):
    """The first run may fill a cache."""
    return min(measure(job) for _run in range(2))


def is_dear(job, ordinary):
    return all(measure(job) > RATIO * ordinary for _run in range(3))
