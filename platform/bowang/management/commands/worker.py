"""`bowang worker`: run the background jobs of a hall of many nodes."""

import signal
import threading
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from bowang.backups import keeper
from bowang.management.base import HallCommand
from bowang.server import open_files, startup, windows
from bowang.server.workers import Workers


class Command(HallCommand):
    help = "Run Celery's workers and periodic jobs for a hall of many nodes."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise ImproperlyConfigured(
                "a worker needs DATABASE_URL and REDIS_URL. Without them, `bowang serve` runs its own."
            )
        stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        open_files.raise_limit()
        windows.settle_in()
        startup.reach_redis()
        startup.migrate()
        startup.check_secret_key()
        connection.close()
        workers = Workers()
        workers.start()
        with keeper.running(makes=True):
            print("The worker is ready.", flush=True)
            # On Windows, no signal interrupts a wait.
            while not stop.wait(1):
                pass
        workers.stop()
        print("The worker has stopped.")
