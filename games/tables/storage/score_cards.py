"""Score cards: writing them together with the log's rows, and who may read them."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import F, Prefetch, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock
from bowang.core.errors import Refusal
from games.rules.contract import Json
from games.tables.engine.machine import Applied
from games.tables.models import ScoreCard, ScoredHand, ScoreRow, SeatClaim


def keep(step: Applied) -> None:
    before, after = step.before.room, step.after.room
    if before is after or not (card_id := after.card_id(step.after.id)):
        return
    if after.played > before.played:
        _add_hand(step, card_id)
    if after.ending and not before.ending:
        ScoreCard.objects.filter(id=card_id).update(ending=after.ending)


def card_for(user: User, card_id: UUID) -> ScoreCard:
    """For those who are on it, or sit in its room now. To anybody else it looks like none at all."""
    card = ScoreCard.objects.filter(id=card_id).prefetch_related(_rows("rows")).first()
    if card and (
        any(row.user_id == user.pk for row in card.rows.all())
        or SeatClaim.objects.filter(user=user, table__pk=card.table_id).exists()
    ):
        return card
    raise Refusal("no_such_card", _("There is no such score card."), status=404)


def rows_of(user: User) -> QuerySet[ScoreRow]:
    """This player's own row on each of their cards."""
    return ScoreRow.objects.filter(user=user).select_related("card").prefetch_related(_rows("card__rows"))


def final_at(user: User, table_id: UUID) -> UUID | None:
    """None unless the last card that they are on in that room is final."""
    row = ScoreRow.objects.filter(user=user, card__table=table_id).select_related("card").last()
    return row.card.id if row and row.card.ending else None


def export(user: User) -> Iterator[Json]:
    for row in ScoreRow.objects.filter(user=user).select_related("card").order_by("pk"):
        card = row.card
        yield {
            "id": card.id,
            "game": card.game,
            "name": card.name,
            "hands": card.played,
            "points": row.points,
        }


def winners(card: ScoreCard) -> list[ScoreRow]:
    """Nobody until the card is final, or if all are level. A tie at the top is shared."""
    rows = card.rows.all()
    best = max(row.points for row in rows)
    return [row for row in rows if row.points == best] if card.ending and best > 0 else []


def _rows(path: str) -> "Prefetch[str]":
    return Prefetch(path, ScoreRow.objects.select_related("user").order_by("-points", "pk"))


def _add_hand(step: Applied, card_id: str) -> None:
    """The table's head is locked by now, so nobody else is writing to this card."""
    table, terms = step.after, step.after.terms
    assert step.ended
    assert table.last
    progress = {"played": table.room.played}
    opening = {"table_id": table.id, "game": terms.game, "name": terms.name, "hands": terms.hands}
    card, _is_new = ScoreCard.objects.update_or_create(
        id=card_id,
        defaults=progress,
        create_defaults={**progress, **opening, "started_at": clock.now()},
    )
    points = {}
    for index in step.ended.players:
        player, won = step.before.seats[index].player, table.last.result["points"][index]
        assert player
        whose = {"bot_seat": index} if player.user is None else {"user_id": player.user}
        row, _is_new = card.rows.update_or_create(
            **whose,
            defaults={"points": F("points") + won},
            create_defaults={"points": won},
        )
        points[str(row.pk)] = won
    ScoredHand.objects.create(card=card, hand_id=step.ended.id, number=card.played, points=points)
