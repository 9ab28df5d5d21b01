"""Measuring what an input costs, and the inputs that tend to cost most."""

import gc
import sys
import time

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


def seconds(job):
    """Of this thread's own work, which a busy machine hardly changes. It sees inside regular expressions."""
    gc.disable()
    try:
        began = time.thread_time()
        job()
        return time.thread_time() - began
    finally:
        gc.enable()


def usual(job):
    """The first run may fill a cache."""
    return min(seconds(job) for _run in range(2))


def is_dear(job, ordinary):
    return all(seconds(job) > RATIO * ordinary for _run in range(3))


def calls(job):
    """How many Python functions it enters."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event == "call"

    sys.setprofile(note)
    try:
        job()
    finally:
        sys.setprofile(None)
    return count
