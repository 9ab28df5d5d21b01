"""`bowang backup`: save the whole hall in one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from bowang.backups import saving
from bowang.management.base import HallCommand
from bowang.server.checks import secret_key


class Command(HallCommand):
    help = "Save the whole hall, with its secret key, in one new file. Safe while the hall runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as hall.bowang; never overwritten")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        rows = saving.back_up(file)
        self.stdout.write(f"Saved {rows:,} rows in {file} ({file.stat().st_size:,} bytes). Keep it private.")
        # The rows are worth saving all the same.
        if complaint := secret_key.fault():
            raise ImproperlyConfigured(f"the backup lacks the hall's secret key: {complaint}")
