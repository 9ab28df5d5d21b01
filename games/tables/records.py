"""The rows that commit together with a change: seat claims, the hand's record, and escrow."""

from collections.abc import Iterable

from django.db import IntegrityError

from accounts.models import Avatar
from bowang.core import clock, hooks, sql
from games.rules import chance, script
from games.rules.contract import Json
from games.tables import reels, settlement
from games.tables.changes import Deal, Leave, Sit
from games.tables.machine import Applied
from games.tables.models import HandRecord, Participant, Recording, SeatClaim
from games.tables.state import Hand, Table
from wallet import escrow
from wallet.ledger import Owner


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
    for_bots = settlement.house_stake(table, hand.limits or ())
    record = {
        "id": hand.id,
        "table": table.id,
        "game": table.terms.game,
        "rules_version": table.game.version,
        "chance_version": chance.VERSION,
        "terms": table.terms,
        "house_stake": for_bots,
        "status": HandRecord.Status.OPEN,
        "started_at": clock.now(),
    }
    sql.insert(HandRecord, [record])
    people = {seat: user for seat in hand.players if (user := table.seats[seat].user) is not None}
    stakes: dict[Owner, int] = {
        user: hand.limits[seat] if hand.limits else 0 for seat, user in people.items()
    }
    unplayed = {"hand": hand.id, "beans": 0, "points": 0, "game": ""}
    sql.insert(
        Participant,
        [unplayed | {"seat": seat, "user": user, "stake": stakes[user]} for seat, user in people.items()],
    )
    if hand.limits:
        escrow.hold(reference=HandRecord.reference_to(hand.id), stakes=settlement.stakes(stakes, for_bots))


def _close_hand(table: Table, hand: Hand) -> None:
    assert table.last
    result, now = table.last.result, clock.now()
    people = sql.select(
        "SELECT part.id, seat, deleted_at IS NOT NULL FROM tables_participant AS part "
        "JOIN accounts_user AS player ON player.id = user_id WHERE hand_id = %s",
        sql.stored(HandRecord, "id", hand.id),
    )
    closed = HandRecord.Status.VOID if result["void"] else HandRecord.Status.SETTLED
    sql.update(
        HandRecord,
        {"id": hand.id},
        status=HandRecord.Status.UNSETTLED if hand.limits else closed,
        ended_at=now,
        result=anonymised(result, [seat for _part, seat, is_deleted in people if is_deleted]),
    )
    for part, seat, _is_deleted in people:
        beans = result["beans"][seat] if hand.limits else 0
        outcome = {"points": result["points"][seat], "beans": beans, "ended_at": now if beans else None}
        sql.update(Participant, {"id": part}, game=table.terms.game, **outcome)
    setup = None if hand.outdated else hand.setup
    recording = {
        "hand": hand.id,
        "script": reels.pack(script.write(setup, hand.script)) if setup else None,
        "reel": reels.pack(reels.still(table.last.views, hand.players)),
        "seed": hand.seed,
        "waiting_since": now,
    }
    sql.insert(Recording, [recording])
    hooks.hand_ended(hand.id)


def anonymised(result: Json, seats: Iterable[int]) -> Json:
    """A hand's result, without the names of players who have deleted their accounts."""
    players = list(result["players"])
    for seat in seats:
        players[seat] = players[seat] | {"name": "", "avatar": Avatar.DRAGON.value, "deleted": True}
    return result | {"players": players}
