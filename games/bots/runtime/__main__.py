"""The bot process: it reads pickled calls from its parent, and writes back each result or error."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue


def _listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    """However the parent ends, its pipe closes, and this thread notices even in mid-thought."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def main() -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    # A stray `print` must not end up among the replies.
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        call = calls.get()
        try:
            reply = pickle.dumps((call(), None))
        except Exception:
            reply = pickle.dumps((None, traceback.format_exc()))
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    main()
