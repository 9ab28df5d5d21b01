"""Outside programs for tests: Debian's engines, and scripts that misbehave."""

import sys

import pytest

from games.bots.outside import commands
from games.bots.outside.program import Launch

needs_engines = pytest.mark.skipif(
    not (commands.find("fairy-stockfish") and commands.find("gnugo")),
    reason="needs engines: apt-get install fairy-stockfish gnugo",
)


def script(code, seconds=60, **limits):
    return Launch((sys.executable, "-S", "-u", "-c", code), seconds, **limits)
