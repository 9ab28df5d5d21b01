import ast
from itertools import islice
from textwrap import dedent

from tests.support.hall import ROOT
from tests.support.manual import code_blocks

WORKED_GAME = ["tests/support/auction.py", "tests/games/betting/auction/probe.py"]


def below_the_docstring(path):
    source = (ROOT / path).read_text(encoding="utf-8")
    return source.splitlines()[ast.parse(source).body[0].end_lineno :]


def test_the_walk_through_shows_exactly_the_code_that_the_shared_suite_runs():
    run = (line for path in WORKED_GAME for line in below_the_docstring(path) if line)
    for block in code_blocks("developing/adding-a-game.md", "python"):
        shown = [line for line in block.splitlines() if line]
        # The formatter moves a block of methods to the margin.
        assert shown == dedent("\n".join(islice(run, len(shown)))).splitlines()
    assert list(run) == []
