"""`bowang demo`: fill a separate hall with samples, and serve it."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection

from bowang.core.db import maintenance
from bowang.demo import folder, past
from bowang.management.commands import serve
from bowang.server import startup
from bowang.server.checks import database_file, secret_key
from bowang.server.daphne import serving


class Command(serve.Command):
    help = "Fill a separate hall with two weeks of bots' play and sample orders, and serve it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        folder.add_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.BOWANG_DEMO or connection.vendor != "sqlite":
            raise ImproperlyConfigured("start the demo with `bowang demo`, which gives it its own folder.")
        serving.claim_port(serve.listening_host(options["host"], options["lan"]), options["port"])
        with startup.lock_home():
            _fill_once()
            if database_file.damage() or secret_key.fault():
                raise ImproperlyConfigured(
                    f"the demo is damaged. Delete {settings.BOWANG_HOME} to start afresh."
                )
            connection.close()
        super().handle(*args, **options)

    def _greeting(self, url: str, lan: bool, admin_path: str) -> str:
        return f"This is a demo, apart from your hall.\n{super()._greeting(url, lan, admin_path)}"


def _fill_once() -> None:
    mark = settings.BOWANG_HOME / folder.MARK
    if mark.stat().st_size:
        return
    print("Filling the demo: bots are playing two weeks of hands…", flush=True)
    connection.close()
    # What an interrupted run has left.
    for file in settings.BOWANG_HOME.glob("hall.sqlite3*"):
        file.unlink()
    maintenance.stop_flushing()
    call_command("migrate", verbosity=0, skip_checks=True)
    past.live()
    connection.close()
    mark.write_text("`bowang demo` filled this folder. Delete the folder to start afresh.\n")
