"""Posting a finished hand to the ledger."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from bowang.core import sql
from games.rules.contract import Json
from games.tables.models import HandRecord
from games.tables.state import Table
from wallet import escrow
from wallet.ledger import HOUSE, Owner

Status = HandRecord.Status


def settle(hand_id: str) -> None:
    key = sql.stored(HandRecord, "id", hand_id)
    unsettled = "SELECT house_stake, result FROM tables_handrecord WHERE id = %s AND status = 'unsettled'"
    with transaction.atomic():
        for for_bots, stored in sql.select(unsettled + sql.locking(), key):
            result = sql.from_json(stored)
            parts = sql.select("SELECT user_id, stake, beans FROM tables_participant WHERE hand_id = %s", key)
            results: dict[Owner, int] = {user: beans for user, _stake, beans in parts}
            results[HOUSE] = house_result(result)
            escrow.release(
                reference=HandRecord.reference_to(hand_id),
                stakes=stakes({user: stake for user, stake, _beans in parts}, for_bots),
                results=None if result["void"] else results,
            )
            sql.update(HandRecord, {"id": hand_id}, status=Status.VOID if result["void"] else Status.SETTLED)


def settle_pending(*user_ids: int) -> None:
    pending = sql.select(
        "SELECT id FROM tables_handrecord WHERE status = 'unsettled' AND EXISTS "
        # The plus keeps the planner from walking each player's whole history.
        "(SELECT 1 FROM tables_participant WHERE hand_id = tables_handrecord.id AND +user_id IN %s)",
        list(user_ids),
    )
    for (hand_id,) in pending:
        settle(str(UUID(str(hand_id))))


def stakes(of_players: dict[Owner, int], of_house: int) -> dict[Owner, int]:
    return of_players | {HOUSE: of_house} if of_house else of_players


def house_stake(table: Table, limits: Sequence[int]) -> int:
    return sum(limit for index, limit in enumerate(limits) if table.seats[index].is_bot)


def house_result(result: Json) -> int:
    seats = zip(result["players"], result["beans"], strict=True)
    return sum(beans for player, beans in seats if player and player["bot"])
