"""Pools of child processes in which bots think, so that no table waits for another's bot."""

import logging
import os
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from games.bots.contract import Decision, Level
from games.bots.runtime.child import Child

logger = logging.getLogger(__name__)

T = TypeVar("T")
Asked = tuple[bytes, Future[Any]]

_WARM_UP = pickle.dumps(partial(exec, "import games.coaching.advice"))


class NoAnswer(Exception):
    """The child was too slow, died, or raised."""


class Pool:
    """Starts a child when all that it has are busy, and replaces one that dies or hangs.

    A call is pickled and must need no Django. Each child has a thread here, which feeds it.
    """

    def __init__(self, *, size: int, hang_seconds: float, niceness: int = 0, batch: int = 1) -> None:
        self._size, self._hang_seconds, self._niceness, self._batch = size, hang_seconds, niceness, batch
        self._changed = threading.Condition()
        self._waiting: deque[Asked] = deque()
        self._children: set[Child] = set()
        self._threads = self._idle = 0
        self._overdue: list[Future[Any]] = []

    def submit(self, call: Callable[[], T]) -> Future[T]:
        """Never waits. Cancelling the answer withdraws a call that no child has taken yet."""
        answer: Future[T] = Future()
        asked = pickle.dumps(call), answer
        with self._changed:
            self._waiting.append(asked)
            if len(self._waiting) > self._idle * self._batch and self._threads < self._size:
                self._add_thread()
            self._changed.notify()
        return answer

    def ask(self, call: Callable[[], T], *, seconds: float) -> T:
        """Waits no longer than this. Hold no transaction."""
        # Otherwise children that hang would cost each caller in turn a whole wait.
        self._overdue = [answer for answer in self._overdue if not answer.done()]
        if len(self._overdue) >= self._size:
            raise NoAnswer("it is still on an earlier question")
        answer = self.submit(call)
        try:
            return answer.result(seconds)
        except TimeoutError:
            if not answer.cancel():
                self._overdue.append(answer)
            raise NoAnswer(f"it took over {seconds} s") from None

    def stop(self) -> None:
        """Ends the children. Later calls start new ones."""
        for child in list(self._children):
            child.close()

    def _add_thread(self) -> None:
        if not self._threads:
            threading.Thread(target=self._watch, name="bot watchdog", daemon=True).start()
        self._threads += 1
        threading.Thread(target=self._feed, name="bot feeder", daemon=True).start()

    def _feed(self) -> None:
        child = None
        while True:
            # Other children go on taking calls while this one starts.
            child = child or self._start()
            if batch := self._take():
                child = self._exchange(child if child and child.is_alive else self._start(child), batch)

    def _take(self) -> list[Asked]:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: self._waiting)
            self._idle -= 1
            taken = [self._waiting.popleft() for _call in range(min(self._batch, len(self._waiting)))]
        return [asked for asked in taken if asked[1].set_running_or_notify_cancel()]

    def _start(self, dead: Child | None = None) -> Child | None:
        """None if the machine cannot start one now."""
        self._forget(dead)
        try:
            child = Child(self._niceness)
        except OSError:
            logger.exception("Cannot start a bot process.")
            return None
        self._children.add(child)
        return self._exchange(child, [(_WARM_UP, Future())])

    def _exchange(self, child: Child | None, batch: list[Asked]) -> Child | None:
        """The child, unless it is lost."""
        answers = deque(answer for _call, answer in batch)
        try:
            for value, failure in child.answer([call for call, _answer in batch]) if child else ():
                if failure:
                    answers.popleft().set_exception(NoAnswer(failure))
                else:
                    answers.popleft().set_result(value)
        except (EOFError, ValueError):
            self._forget(child)
            child = None
        for answer in answers:
            answer.set_exception(NoAnswer("its process was lost"))
        return child

    def _forget(self, child: Child | None) -> None:
        if child:
            self._children.discard(child)
            child.close()

    def _watch(self) -> None:
        while True:
            time.sleep(1)
            for child in list(self._children):
                if (since := child.busy_since) and time.monotonic() - since > self._hang_seconds:
                    child.kill()


# A container may be given a few of a large machine's cores.
ALL_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_CORES = min(ALL_CORES, 8)

QUICK = Pool(size=max(_CORES // 2, 1), hang_seconds=15, batch=32)
"""For easy and normal bots and autoplay, whose answers take about a millisecond."""
EXPERTS = Pool(size=_CORES, hang_seconds=15, niceness=3)
"""For expert bots and advice. They give way to the web process."""
REVIEWS = Pool(size=1, hang_seconds=60, niceness=5)
MASTERS = Pool(size=max(_CORES // 2, 1), hang_seconds=90, niceness=5)
"""For masters' moves. Each child keeps an outside engine for each game that it has been asked about."""
EVALUATIONS = Pool(size=1, hang_seconds=120, niceness=10)
"""For the review's graph, with engines of its own."""


def as_expert(
    work: Callable[[str, Decision, Level], T], game: str, decision: Decision, *, seconds: float
) -> T:
    """For a thread that can wait: the expert's answer if it comes in time, or else the normal bot's."""
    try:
        return EXPERTS.ask(partial(work, game, decision, Level.EXPERT), seconds=seconds)
    except NoAnswer as reason:
        warn_of_stand_in(game, reason)
        return work(game, decision, Level.NORMAL)


def warn_of_stand_in(game: str, reason: object) -> None:
    logger.warning("The normal %s bot stood in for the expert: %s", game, reason)


def warn_of_failed_engine(game: str, reason: Exception) -> None:
    logger.warning("The %s expert stood in for the master: %s", game, last_line(reason))


def last_line(reason: Exception) -> str:
    """An engine's fault needs no traceback."""
    return str(reason).strip().rpartition("\n")[2] or "it was too slow"
