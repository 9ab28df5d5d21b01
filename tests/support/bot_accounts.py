"""Bot accounts for tests, and the example client as a module."""

import runpy

from accounts import bots
from tests.support.clubs import registered
from tests.support.hall import ROOT

EXAMPLE = ROOT / "examples" / "bot.py"


def new_bot(guest, name="Deep", owner=None):
    return bots.create(owner=owner or registered(guest()), nickname=name)


def example_choose():
    return runpy.run_path(str(EXAMPLE))["choose"]
