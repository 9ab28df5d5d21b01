"""Posting a finished hand to the ledger."""

from collections.abc import Iterable, Sequence

from django.db import transaction

from games.rules.contract import Json
from games.tables.models import HandRecord, Participant
from games.tables.state import Table
from wallet import escrow
from wallet.ledger import HOUSE, Owner

Status = HandRecord.Status


def settle(hand_id: str) -> None:
    with transaction.atomic():
        unsettled = HandRecord.objects.filter(id=hand_id, status=Status.UNSETTLED)
        hand = unsettled.select_for_update().only("result", "house_stake").first()
        if hand is None or hand.result is None:
            return
        participants = list(hand.participants.all())
        void = hand.result["void"]
        results: dict[Owner, int] = {each.user_id: each.beans for each in participants}
        results[HOUSE] = house_result(hand.result)
        staked = stakes(hand, participants)
        escrow.release(reference=hand.reference, stakes=staked, results=None if void else results)
        unsettled.update(status=Status.VOID if void else Status.SETTLED)


def settle_pending(user_id: int) -> None:
    pending = HandRecord.objects.filter(status=Status.UNSETTLED, participants__user_id=user_id)
    for hand_id in pending.values_list("id", flat=True):
        settle(str(hand_id))


def stakes(hand: HandRecord, participants: Iterable[Participant]) -> dict[Owner, int]:
    staked: dict[Owner, int] = {each.user_id: each.stake for each in participants}
    return staked | {HOUSE: hand.house_stake} if hand.house_stake else staked


def house_stake(table: Table, limits: Sequence[int]) -> int:
    return sum(limit for index, limit in enumerate(limits) if table.seats[index].is_bot)


def house_result(result: Json) -> int:
    seats = zip(result["players"], result["beans"], strict=True)
    return sum(beans for player, beans in seats if player and player["bot"])
