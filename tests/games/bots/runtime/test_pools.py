import os
import subprocess
import sys
import time
from functools import partial

import pytest

from games.bots.contract import Level
from games.bots.runtime import pools
from games.bots.runtime.pools import NoAnswer, Pool
from games.coaching.advice import choose
from tests.support.hall import ROOT

PATIENT = {"seconds": 60}


@pytest.fixture
def pool():
    made = Pool(size=1, hang_seconds=60)
    yield made
    made.stop()


def test_the_child_knows_the_games_but_not_django_and_outlives_a_fault(pool):
    child = pool.ask(os.getpid, **PATIENT)
    with pytest.raises(NoAnswer, match="KeyError: 'bridge'"):
        pool.ask(partial(choose, "bridge", None, Level.EXPERT), **PATIENT)
    pool.ask(partial(print, "not a reply"), **PATIENT)
    imported = pool.ask(partial(eval, "set(__import__('sys').modules)"), **PATIENT)
    assert "games.registry" in imported
    assert not {"django", "bowang", "games.tables"} & imported
    assert pool.ask(os.getpid, **PATIENT) == child != os.getpid()


def test_a_child_that_dies_is_replaced(pool):
    child = pool.ask(os.getpid, **PATIENT)
    with pytest.raises(NoAnswer, match="lost"):
        pool.ask(partial(os._exit, 1), **PATIENT)
    assert pool.ask(os.getpid, **PATIENT) != child


def test_a_child_that_hangs_costs_one_wait_and_is_replaced(pool):
    child = pool.ask(os.getpid, **PATIENT)
    pool._hang_seconds = 1.5
    with pytest.raises(NoAnswer, match="took over"):
        pool.ask(partial(time.sleep, 600), seconds=0.3)
    with pytest.raises(NoAnswer, match="earlier question"):
        pool.ask(os.getpid, **PATIENT)
    assert "lost" in str(pool._overdue[0].exception(60))
    pool._hang_seconds = 60
    assert pool.ask(os.getpid, **PATIENT) != child


def test_a_child_in_mid_thought_ends_with_a_parent_that_is_killed():
    thought = "print('thinking', flush=True); sum(1 for _ in range(10**9))"
    program = (
        "from functools import partial; from games.bots.runtime.pools import REVIEWS; "
        f"REVIEWS.ask(partial(exec, {thought!r}), seconds=60)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, cwd=ROOT) as parent:
        assert parent.stderr.readline().strip() == b"thinking"
        parent.kill()
        # The child shares this pipe, which closes only once both have gone.
        assert parent.communicate(timeout=15) == (None, b"")


def test_the_normal_bot_stands_in_for_an_expert_that_is_late(pool, monkeypatch, caplog):
    monkeypatch.setattr(pools, "EXPERTS", pool)
    assert pools.as_expert(slice, "game", "decision", **PATIENT).step is Level.EXPERT
    pool.stop()
    assert pools.as_expert(slice, "game", "decision", seconds=0).step is Level.NORMAL
    assert "stood in for the expert" in caplog.text


def test_a_slow_call_holds_up_no_other_while_the_pool_has_room():
    pool = Pool(size=2, hang_seconds=60)
    slow = pool.submit(partial(time.sleep, 600))
    assert pool.ask(partial(abs, -1), **PATIENT) == 1
    assert not slow.done()
    pool.stop()
    assert "lost" in str(slow.exception(60))


def test_a_batch_is_answered_call_by_call_and_a_withdrawn_call_is_never_made():
    pool = Pool(size=1, hang_seconds=60, batch=8)
    assert pool.submit(partial(os._exit, 1)).cancel()
    answers = [pool.submit(partial(divmod, 6, divisor)) for divisor in (2, 0, 4)]
    assert [answers[0].result(60), answers[2].result(60)] == [(3, 0), (1, 2)]
    assert "ZeroDivisionError" in str(answers[1].exception())
    pool.stop()
