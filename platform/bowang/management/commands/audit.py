"""`bowang audit`: check the database and the ledger."""

import sys
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import connection

import games.tables.stakes.audit
import wallet.audit
from bowang.core.db.database import snapshot
from bowang.management.base import HallCommand
from bowang.server import startup
from bowang.server.checks import secret_key


class Command(HallCommand):
    help = "Check that the database is whole, and no bean lost or made up. Safe while the hall runs."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.require_hall()
        # A hall on PostgreSQL may be audited from a folder that never had its key.
        if connection.vendor == "sqlite" and (complaint := secret_key.loss()):
            raise ImproperlyConfigured(complaint)
        with snapshot():
            faults = [*wallet.audit.faults(), *games.tables.stakes.audit.faults()]
            summary = wallet.audit.summary()
        for fault in faults:
            self.say(f"Fault: {fault}")
        if faults:
            sys.exit(1)
        self.say(f"The ledger is sound: {summary}.")
