from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import staffing
from accounts.models import User
from bowang.core import text


class Command(BaseCommand):
    help = "Let a member of staff who has lost their authenticator set up a new one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *, username: str, **options: Any) -> None:
        user = User.objects.filter(username=text.folded(username), is_staff=True).first()
        if user is None:
            raise CommandError(f"no member of staff has the username {username!r}")
        staffing.reset_second_factor(staff=None, player=user)
        self.stdout.write(f"{user.username} will set up a new authenticator at their next visit to /admin/.")
