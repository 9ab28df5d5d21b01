import sys
from typing import Any

import games.tables.audit
import wallet.audit
from bowang import startup
from bowang.core.database import snapshot
from bowang.management.base import HallCommand


class Command(HallCommand):
    help = "Check that no bean was lost or made up. Safe while the hall runs."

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
