"""`bowang reset_second_factor`: let in a member of staff who has lost their authenticator."""

from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from accounts import staffing
from accounts.models import User
from bowang.core import text
from bowang.management.base import HallCommand
from bowang.server import startup


class Command(HallCommand):
    help = "Let a member of staff who has lost their authenticator set up a new one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", metavar="USERNAME")

    def handle(self, *, username: str, **options: Any) -> None:
        startup.require_hall()
        user = User.objects.filter(username=text.folded(username), is_staff=True).first()
        if user is None:
            raise ImproperlyConfigured(f"no member of staff has the username {username!r}.")
        staffing.reset_second_factor(staff=None, player=user)
        self.stdout.write(f"{user.username} will set up a new authenticator at their next visit to /admin/.")
