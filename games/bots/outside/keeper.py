"""The process between the hall and an outside program, run as `keeper.py MEGABYTES COMMAND...`.

It passes its input on. It ends the program, and whatever that started, when they take too much memory or
when its input closes, as it does however the hall ends. Its last line on standard error says why it stopped.
"""

import ctypes
import os
import signal
import struct
import subprocess
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

import psutil

_LOOK_SECONDS = 0.5
_GRACE_SECONDS = 0.5
"""For a program to finish by itself once its input has closed."""


def _listen(chunks: SimpleQueue[bytes], over: threading.Event) -> None:
    """It never waits for the program, so the hall never waits on one that has stopped reading."""
    with suppress(OSError):
        while chunk := os.read(0, 2**16):
            chunks.put(chunk)
    chunks.put(b"")
    over.set()


def _pass_on(chunks: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while chunk := chunks.get():
            pipe.write(chunk)
            pipe.flush()


def _await_exit(program: subprocess.Popen[bytes], over: threading.Event) -> None:
    program.wait()
    over.set()


def _megabytes(family: set[psutil.Process]) -> float:
    """Also brings the family up to date. It keeps those whose parent has gone."""
    family.update(psutil.Process().children(recursive=True))
    used = 0
    for member in list(family):
        try:
            used += member.memory_info().rss
        except psutil.Error:
            family.discard(member)
    return used / 2**20


def _keep(command: list[str], most_megabytes: int, family: set[psutil.Process]) -> str:
    try:
        program = subprocess.Popen(command, stdin=subprocess.PIPE)
    except OSError as error:
        return f"it could not be started: {error.strerror}"
    # On Windows, Ctrl-C reaches every process of a console.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    chunks: SimpleQueue[bytes] = SimpleQueue()
    over = threading.Event()
    threading.Thread(target=_listen, args=[chunks, over], daemon=True).start()
    threading.Thread(target=_pass_on, args=[chunks, program.stdin], daemon=True).start()
    threading.Thread(target=_await_exit, args=[program, over], daemon=True).start()
    while not over.wait(_LOOK_SECONDS):
        if _megabytes(family) > most_megabytes:
            return f"it took more than {most_megabytes} MB of memory"
    with suppress(subprocess.TimeoutExpired):
        return f"it exited with status {program.wait(_GRACE_SECONDS)}"
    return "it was stopped"


def _join_a_job() -> None:
    """Windows has no process groups. It ends the members of this job, however the keeper ends."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job = kernel.CreateJobObjectW(None, None)
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which is class 9, with JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
        limits = struct.pack("16xI124x", 0x2000)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))


def main() -> None:
    _join_a_job()
    family: set[psutil.Process] = set()
    reason = _keep(sys.argv[2:], int(sys.argv[1]), family)
    for member in family.union(psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            member.kill()
    with suppress(OSError):
        os.write(2, f"\n{reason}\n".encode())
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        # This also reaches a process that lost its parent between two looks.
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main()
