"""Posting finished hands to the ledger."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction

from bowang.core.db import sql
from games.rules.contract import Json
from games.tables.engine.state import Table
from games.tables.models import HandRecord
from wallet import escrow
from wallet.ledger import HOUSE, Owner

Status = HandRecord.Status


@transaction.atomic
def settle(*hand_ids: str) -> None:
    """All or none. One that is settled already is passed over."""
    hands = sql.select(
        "SELECT id, house_stake, result FROM tables_handrecord "
        f"WHERE id IN %s AND status = 'unsettled' ORDER BY id{sql.locking()}",
        sql.stored(HandRecord, "id", *hand_ids),
    )
    if not hands:
        return
    parts = defaultdict(list)
    for key, *part in sql.select(
        "SELECT hand_id, user_id, stake, beans FROM tables_participant WHERE hand_id IN %s ORDER BY id",
        [key for key, _for_bots, _result in hands],
    ):
        parts[key].append(part)
    endings, statuses = {}, []
    for key, for_bots, stored in hands:
        hand_id, result = sql.from_uuid(key), sql.from_json(stored)
        results: dict[Owner, int] = {user: beans for user, _stake, beans in parts[key]}
        endings[HandRecord.reference_to(hand_id)] = escrow.Ending(
            stakes({user: stake for user, stake, _beans in parts[key]}, for_bots),
            None if result["void"] else results | {HOUSE: house_result(result)},
        )
        statuses.append({"pk": hand_id, "status": Status.VOID if result["void"] else Status.SETTLED})
    escrow.release(endings)
    sql.update(HandRecord, statuses)


def settle_pending(*user_ids: int) -> None:
    pending = sql.select(
        "SELECT id FROM tables_handrecord WHERE status = 'unsettled' AND EXISTS "
        # The plus keeps the planner from walking each player's whole history.
        "(SELECT 1 FROM tables_participant WHERE hand_id = tables_handrecord.id AND +user_id IN %s)",
        list(user_ids),
    )
    if pending:
        settle(*(sql.from_uuid(key) for (key,) in pending))


def stakes(of_players: dict[Owner, int], of_house: int) -> dict[Owner, int]:
    return of_players | {HOUSE: of_house} if of_house else of_players


def house_stake(table: Table, limits: Sequence[int]) -> int:
    return sum(limit for index, limit in enumerate(limits) if table.seats[index].is_bot)


def house_result(result: Json) -> int:
    seats = zip(result["players"], result["beans"], strict=True)
    return sum(beans for player, beans in seats if player and player["bot"])
