import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from games.bots.outside import commands
from games.bots.outside.program import Fault, Program
from tests.support.engines import script
from tests.support.hall import ROOT, eventually

DEAF = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
DEAF_WITH_A_CHILD = f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {DEAF!r}]); {DEAF}"
PARENT = f"""
import sys
from games.bots.outside.program import Launch, Program
program = Program(Launch((sys.executable, "-c", {DEAF_WITH_A_CHILD!r}), 60))
program.start_clock()
program.write("x" * 1_000_000)
print(program.read(), program.read(), flush=True)
input()
"""


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_one_that_reads_nothing_holds_up_nobody_and_does_not_outlive_a_killed_parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=ROOT, **pipes) as parent:
        family = [*map(int, parent.stdout.readline().split())]
        assert [*map(has_ended, family)] == [False, False]
        parent.kill()
    eventually(lambda: all(map(has_ended, family)))


@pytest.mark.slow
def test_one_that_takes_too_much_memory_is_ended():
    with closing(Program(script("kept = b'x' * 80_000_000; input()", megabytes=50))) as program:
        program.start_clock()
        with pytest.raises(Fault, match="more than 50 MB"):
            program.read()


def test_a_backslash_is_part_of_a_path_only_on_windows(monkeypatch):
    monkeypatch.setattr(commands, "find", str)
    monkeypatch.setattr(sys, "platform", "linux")
    assert commands.read(r"my\ bot 'a b' #1") == ("my bot", "a b", "#1")
    monkeypatch.setattr(sys, "platform", "win32")
    assert commands.read(r'"C:\My Bots\bot.exe" ..\net.bin') == (r"C:\My Bots\bot.exe", r"..\net.bin")
