"""The base class of the hall's management commands."""

from django.core.management.base import BaseCommand

from bowang.core import console


class HallCommand(BaseCommand):
    """For operators, so its help leaves out the options that Django gives every command."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def say(self, line: str) -> None:
        self.stdout.write(console.worded(line, self.stdout))
