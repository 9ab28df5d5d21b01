"""The process that `child` starts: it saves the hall or tries a restore, at a low priority."""

import gc
import json
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

import django
import psutil
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command


def _end_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def _work(job: str, file: str, passphrase: str = "") -> None:
    django.setup()
    from bowang.backups import encryption, saving
    from bowang.server.checks import secret_key

    if job == "restore":
        call_command("restore", file)
        return
    saving.back_up(Path(file))
    if complaint := secret_key.fault():
        raise ImproperlyConfigured(complaint)
    if passphrase:
        encryption.encrypt(Path(file), passphrase)


def main() -> None:
    # These reach the whole process group, and are the parent's to handle.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    gc.set_threshold(100_000, 20, 100)
    threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    try:
        _work(**json.load(sys.stdin))
    except ImproperlyConfigured as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
