"""The rows that commit together with a change: seat claims, the hand's record, and escrow."""

from collections.abc import Iterable
from dataclasses import asdict

from django.db import IntegrityError
from django.db.models import BigIntegerField, Case, When

from accounts.models import Avatar
from bowang.core import clock, hooks
from games.rules import chance, script
from games.rules.contract import Json
from games.tables import queues, reels, settlement
from games.tables.changes import Deal, Leave, Sit
from games.tables.machine import Applied
from games.tables.models import HandRecord, Participant, Recording, SeatClaim
from games.tables.state import Hand, Table
from wallet import escrow


class SeatedElsewhere(Exception):
    """A player who is sitting down has a seat at another table."""


def concerns(step: Applied) -> bool:
    """Whether `keep` may have anything to do."""
    return step.ended is not None or isinstance(step.row.change, Sit | Leave | Deal)


def keep(step: Applied) -> None:
    _claim_seats(step.before, step.after)
    if isinstance(step.row.change, Deal) and (hand := step.after.hand or step.ended):
        _open_hand(step.before, hand)
    if step.ended:
        _close_hand(step.after, step.ended)


def _claim_seats(before: Table, after: Table) -> None:
    if gone := before.users - after.users:
        SeatClaim.objects.filter(table__pk=after.id, user_id__in=gone).delete()
    for user in after.users - before.users:
        try:
            SeatClaim.objects.create(table_id=after.id, user_id=user)
        except IntegrityError:
            raise SeatedElsewhere from None


def _open_hand(table: Table, hand: Hand) -> None:
    record = HandRecord.objects.create(
        id=hand.id,
        table_id=table.id,
        game=table.terms.game,
        rules_version=table.game.version,
        chance_version=chance.VERSION,
        terms=asdict(table.terms),
        house_stake=settlement.house_stake(table, hand.limits or ()),
        started_at=clock.now(),
    )
    participants = Participant.objects.bulk_create(
        Participant(hand=record, seat=seat, user_id=user, stake=hand.limits[seat] if hand.limits else 0)
        for seat in hand.players
        if (user := table.seats[seat].user) is not None
    )
    if hand.limits:
        escrow.hold(reference=record.reference, stakes=settlement.stakes(record, participants))


def _close_hand(table: Table, hand: Hand) -> None:
    assert table.last
    result = table.last.result
    participants = Participant.objects.filter(hand__pk=hand.id)
    deleted = participants.filter(user__deleted_at__isnull=False).values_list("seat", flat=True)
    closed = HandRecord.Status.VOID if result["void"] else HandRecord.Status.SETTLED
    HandRecord.objects.filter(id=hand.id).update(
        status=HandRecord.Status.UNSETTLED if hand.limits else closed,
        ended_at=clock.now(),
        result=anonymised(result, deleted),
    )
    points = [When(seat=seat, then=result["points"][seat]) for seat in hand.players]
    participants.update(game=table.terms.game, points=Case(*points, output_field=BigIntegerField()))
    setup = None if hand.outdated else hand.setup
    Recording.objects.create(
        hand_id=hand.id,
        script=reels.pack(script.write(setup, hand.script)) if setup else None,
        reel=reels.pack(reels.still(table.last.views, hand.players)),
        seed=hand.seed,
        waiting_since=clock.now(),
    )
    if hand.limits:
        for seat in hand.players:
            Participant.objects.filter(hand__pk=hand.id, seat=seat).update(beans=result["beans"][seat])
        queues.settle_soon(hand.id)
    hooks.hand_ended(hand.id)


def anonymised(result: Json, seats: Iterable[int]) -> Json:
    """A hand's result, without the names of players who have deleted their accounts."""
    players = list(result["players"])
    for seat in seats:
        players[seat] = players[seat] | {"name": "", "avatar": Avatar.DRAGON.value, "deleted": True}
    return result | {"players": players}
