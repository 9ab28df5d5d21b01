"""Posting a finished hand to the ledger."""

from django.db import transaction

from games.tables.models import HandRecord
from wallet import escrow

Status = HandRecord.Status


def settle(hand_id: str) -> None:
    with transaction.atomic():
        unsettled = HandRecord.objects.filter(id=hand_id, status=Status.UNSETTLED)
        hand = unsettled.select_for_update().only("result").first()
        if hand is None or hand.result is None:
            return
        participants = list(hand.participants.all())
        void = hand.result["void"]
        escrow.release(
            reference=hand.reference,
            stakes={each.user_id: each.stake for each in participants},
            results=None if void else {each.user_id: each.beans for each in participants},
        )
        unsettled.update(status=Status.VOID if void else Status.SETTLED)


def settle_pending(user_id: int) -> None:
    pending = HandRecord.objects.filter(status=Status.UNSETTLED, participants__user_id=user_id)
    for hand_id in pending.values_list("id", flat=True):
        settle(str(hand_id))
