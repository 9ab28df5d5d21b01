"""Starting a hand: who may play it, and for how much."""

import secrets
import uuid

from bowang.core.errors import Refusal
from games.tables import admission
from games.tables.changes import Change, Deal, Leave
from games.tables.state import Table


def new_seed() -> str:
    return secrets.token_hex(32)


def deal_or_unseat(table: Table) -> list[Change]:
    limits = None
    if tier := table.terms.tier:
        limits = [0] * len(table.seats)
        for seat in table.occupied:
            user = table.seats[seat].user
            assert user is not None, "bots do not play for beans"
            try:
                limits[seat] = min(admission.admit(user, tier), tier.cap)
            except Refusal as refusal:
                return [Leave(seat, "daily_cap" if refusal.code == "daily_cap" else "not_enough_beans")]
            if admission.capped_opponents(user) & table.users:
                return [Leave(seat, "daily_cap")]
    return [Deal(str(uuid.uuid4()), table.game.version, limits, new_seed())]
