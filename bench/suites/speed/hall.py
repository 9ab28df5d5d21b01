"""The `bowang` command with the minimal game added, and with deals that a recording can foresee."""

import hashlib
import os
import sys
from dataclasses import replace

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
django.setup()

from bench.suites.speed import counter  # noqa: E402
from bowang import cli  # noqa: E402
from games.registry import GAMES  # noqa: E402
from games.tables.engine.changes import Change, Deal  # noqa: E402
from games.tables.engine.formats import base  # noqa: E402
from games.tables.engine.state import Table  # noqa: E402
from games.tables.scheduling import dealing  # noqa: E402

_deal_or_unseat = dealing.deal_or_unseat


def seed_after(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def _deal_foreseeably(table: Table, facts: dealing.Facts) -> list[Change]:
    changes = _deal_or_unseat(table, facts)
    return [
        replace(each, next_seed=seed_after(table.seed)) if isinstance(each, Deal) else each
        for each in changes
    ]


GAMES["counter"] = counter.ENTRY
dealing.deal_or_unseat = _deal_foreseeably
# The tables are made once and wait, with nobody connected, for each run.
base.FLEE_MS = 24 * 3600 * 1000

if __name__ == "__main__":
    if sys.argv[1] == "stock":
        from bench.suites.speed import stock

        stock.fill(sys.argv[2], int(sys.argv[3]), seed_after)
    else:
        cli.main()
