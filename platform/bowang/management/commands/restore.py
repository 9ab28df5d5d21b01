"""`bowang restore`: bring a backup back, and audit it."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from getpass import getpass
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from bowang.backups import restoring
from bowang.config import environment
from bowang.management.base import HallCommand

_VARIABLE = "BOWANG_BACKUP_PASSPHRASE"


def _passphrases(file: Path) -> Iterator[str]:
    if given := environment.text(_VARIABLE):
        yield given
        return
    if not sys.stdin.isatty():
        raise ImproperlyConfigured(f"{file} is encrypted. Run this in a terminal, or set {_VARIABLE}.")
    for opening in ("", *["口令不对。Wrong passphrase.\n"] * 2):
        try:
            yield getpass(f"{opening}备份口令（输入时不显示） Passphrase (not shown): ")
        except EOFError:
            return


class Command(HallCommand):
    help = "Make this hall the one in a backup, on SQLite or PostgreSQL, and audit it. Stop the hall first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or an encrypted download")
        parser.add_argument("--replace", action="store_true", help="if the hall has data, move that aside")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        restoring.restore(file, replace=replace, say=self.say, passphrases=_passphrases(file))
        call_command("audit", stdout=self.stdout)
