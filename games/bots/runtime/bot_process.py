"""Run slow bot calls in child processes, so that they do not hold the tables' interpreter lock."""

import atexit
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from games.bots.contract import Decision, Level

logger = logging.getLogger(__name__)

T = TypeVar("T")


class NoAnswer(Exception):
    """The child was too slow, died, or raised."""


class Thinker:
    """One child, started when first asked, that takes calls in turn. One that dies or hangs is replaced."""

    def __init__(self, *, hang_seconds: float, niceness: int = 0) -> None:
        self._hang_seconds = hang_seconds
        self._niceness = niceness
        self._line = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        self._child: subprocess.Popen[bytes] | None = None
        self._overdue: Future[Any] | None = None
        atexit.register(self.stop)

    def ask(self, call: Callable[[], T], *, seconds: float) -> T:
        """Waits no longer than this. The call is pickled, and must need no Django. Hold no transaction."""
        # Otherwise a child that hangs would cost each caller in turn a whole wait.
        if self._overdue and not self._overdue.done():
            raise NoAnswer("it is still on an earlier question")
        answer = self._line.submit(self._exchange, call)
        try:
            return answer.result(seconds)
        except TimeoutError:
            if not answer.cancel():
                self._overdue = answer
            raise NoAnswer(f"it took over {seconds} s") from None

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            # Leaving the block closes its pipes and reaps it.
            with suppress(BrokenPipeError), child:
                pass

    def _exchange(self, call: Callable[[], T]) -> T:
        question = pickle.dumps(call)
        value: T
        try:
            value, failure = self._send(self._living_child(), question)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise NoAnswer(f"its process was lost: {error!r}") from None
        if failure:
            raise NoAnswer(failure)
        return value

    def _send(self, child: subprocess.Popen[bytes], question: bytes) -> Any:
        assert child.stdin
        assert child.stdout
        watchdog = threading.Timer(self._hang_seconds, child.kill)
        watchdog.start()
        try:
            child.stdin.write(question)
            child.stdin.flush()
            return pickle.load(child.stdout)
        finally:
            watchdog.cancel()

    def _living_child(self) -> subprocess.Popen[bytes]:
        if self._child is None or self._child.poll() is not None:
            self.stop()
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "games.bots.runtime", str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        return self._child


LIVE = Thinker(hang_seconds=15)
"""For bots and advice, which somebody at a table is waiting for."""
REVIEWS = Thinker(hang_seconds=60, niceness=5)


def as_expert(
    work: Callable[[str, Decision, Level], T], game: str, decision: Decision, *, seconds: float
) -> T:
    """The expert's answer if it comes in time, or else the normal bot's."""
    try:
        return LIVE.ask(partial(work, game, decision, Level.EXPERT), seconds=seconds)
    except NoAnswer as reason:
        logger.warning("The normal %s bot stood in for the expert: %s", game, reason)
        return work(game, decision, Level.NORMAL)
