import os
import subprocess
import sys
import time
from functools import partial

import pytest

from games.bots.contract import Level
from games.bots.runtime import bot_process
from games.bots.runtime.bot_process import NoAnswer, Thinker
from games.coaching.advice import choose
from tests.support.hall import ROOT

PATIENT = {"seconds": 60}


@pytest.fixture
def thinker():
    made = Thinker(hang_seconds=60)
    yield made
    made.stop()


def test_the_child_knows_the_games_but_not_django_and_outlives_a_fault(thinker):
    child = thinker.ask(os.getpid, **PATIENT)
    with pytest.raises(NoAnswer, match="KeyError: 'bridge'"):
        thinker.ask(partial(choose, "bridge", None, Level.EXPERT), **PATIENT)
    thinker.ask(partial(print, "not a reply"), **PATIENT)
    imported = thinker.ask(partial(eval, "set(__import__('sys').modules)"), **PATIENT)
    assert "games.registry" in imported
    assert not {"django", "bowang", "games.tables"} & imported
    assert thinker.ask(os.getpid, **PATIENT) == child != os.getpid()


def test_a_child_that_dies_is_replaced(thinker):
    child = thinker.ask(os.getpid, **PATIENT)
    with pytest.raises(NoAnswer, match="lost"):
        thinker.ask(partial(os._exit, 1), **PATIENT)
    assert thinker.ask(os.getpid, **PATIENT) != child


def test_a_child_that_hangs_costs_one_wait_and_is_replaced(thinker):
    child = thinker.ask(os.getpid, **PATIENT)
    thinker._hang_seconds = 1.5
    with pytest.raises(NoAnswer, match="took over"):
        thinker.ask(partial(time.sleep, 600), seconds=0.3)
    with pytest.raises(NoAnswer, match="earlier question"):
        thinker.ask(os.getpid, **PATIENT)
    assert "lost" in str(thinker._overdue.exception(60))
    thinker._hang_seconds = 60
    assert thinker.ask(os.getpid, **PATIENT) != child


def test_a_child_in_mid_thought_ends_with_a_parent_that_is_killed():
    thought = "print('thinking', flush=True); sum(1 for _ in range(10**9))"
    program = (
        "from functools import partial; from games.bots.runtime.bot_process import REVIEWS; "
        f"REVIEWS.ask(partial(exec, {thought!r}), seconds=60)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, cwd=ROOT) as parent:
        assert parent.stderr.readline() == b"thinking\n"
        parent.kill()
        # The child shares this pipe, which closes only once both have gone.
        assert parent.communicate(timeout=15) == (None, b"")


def test_the_normal_bot_stands_in_for_an_expert_that_is_late(thinker, monkeypatch, caplog):
    monkeypatch.setattr(bot_process, "LIVE", thinker)
    assert bot_process.as_expert(slice, "game", "decision", **PATIENT).step is Level.EXPERT
    thinker.stop()
    assert bot_process.as_expert(slice, "game", "decision", seconds=0).step is Level.NORMAL
    assert "stood in for the expert" in caplog.text
