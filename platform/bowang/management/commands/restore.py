"""`bowang restore`: bring a backup back, and audit it."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command

from bowang.backups import restoring
from bowang.management.base import HallCommand


class Command(HallCommand):
    help = "Make this hall the one in a backup, on SQLite or PostgreSQL, and audit it. Stop the hall first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by `bowang backup`")
        parser.add_argument("--replace", action="store_true", help="if the hall has data, move that aside")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        restoring.restore(file, replace=replace, say=self.stdout.write)
        call_command("audit", stdout=self.stdout)
