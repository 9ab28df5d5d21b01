"""`bowang accept_key`: adopt a new secret key, which signs everybody out."""

from typing import Any

from bowang.backups import upgrading
from bowang.management.base import HallCommand
from bowang.server import startup
from bowang.server.checks import secret_key


class Command(HallCommand):
    help = (
        "Go on with a changed secret key, or a new one if it is lost. Everybody is signed out, and guests "
        "lose their accounts. Stop the hall first."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        with startup.lock_home(), upgrading.without("right key"):
            startup.migrate()
            startup.refuse_another_nodes_key()
            if not secret_key.fault():
                self.stdout.write("The hall already has its own key, so nothing was changed.")
                return
            ended = secret_key.accept()
        self.stdout.write(f"The hall has a new secret key. Sessions ended: {ended:,}.")
