import sys
from typing import Any

from django.core.management.base import BaseCommand

import games.tables.audit
import wallet.audit
from bowang import startup
from bowang.core.database import snapshot


class Command(BaseCommand):
    help = "Check that no bean was lost or made up. Safe while the hall runs."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        startup.require_hall()
        with snapshot():
            faults = [*wallet.audit.faults(), *games.tables.audit.faults()]
            summary = wallet.audit.summary()
        for fault in faults:
            self.stdout.write(f"Fault: {fault}")
        if faults:
            sys.exit(1)
        self.stdout.write(f"The ledger is sound: {summary}.")
