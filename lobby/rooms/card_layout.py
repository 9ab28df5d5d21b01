"""Arrange a score card for people to read: its sides, ranks, substitutes and hands. Its pages call this."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from games.registry import GAMES
from games.tables import cast
from games.tables.models import ScoreCard, ScoredHand, ScoreRow
from games.tables.storage import score_cards


@dataclass(frozen=True)
class Line:
    """A row of the card."""

    id: int
    user: int | None
    name: str
    avatar: str
    points: int
    rank: int | None
    """None for somebody who left a match that others finished."""
    won: bool
    played: int
    is_substitute: bool


@dataclass(frozen=True)
class Side:
    name: str
    """Empty in a game without partners, where everybody is on one list."""
    level: str
    lines: list[Line]


@dataclass(frozen=True)
class HandLine:
    id: UUID
    number: int
    points: list[tuple[Line, int | None]]
    """For each line of the card. None if that player was not dealt in."""
    levels: list[str]
    match_winners: list[Line]
    is_own: bool


def sides(card: ScoreCard) -> list[Side]:
    """Each side's lines are best first. Sides keep their order, which is also that of a hand's levels."""
    game, rows = GAMES[card.game].listing.game, list(card.rows.all())
    dealt = list(card.scored.order_by("number").values_list("points", flat=True))
    played, winners = Counter(key for points in dealt for key in points), score_cards.winners(card)
    ranks = _ranks(rows)
    lines = {
        row: Line(
            id=row.pk,
            user=row.user_id,
            name=row.user.shown_name if row.user else cast.labelled(_bot(card, row).name),
            avatar=row.user.shown_avatar if row.user else _bot(card, row).avatar,
            points=row.points,
            rank=ranks.get(row.pk),
            won=row in winners,
            played=played[str(row.pk)],
            is_substitute=not game.open_seating and str(row.pk) not in dealt[0],
        )
        for row in rows
    }
    # A card that was begun by release 0.1.0 has rows with no side.
    if any(row.side is None for row in rows):
        return [Side("", "", list(lines.values()))]
    levels = dict(enumerate(_named(card.levels)))
    return [
        Side(
            name=_("Side %(number)d") % {"number": side + 1},
            level=levels.get(side, ""),
            lines=[lines[row] for row in rows if row.side == side],
        )
        for side in range(len(game.sides))
    ]


def hands(scored: Iterable[ScoredHand], lines: list[Line], *, reader: int) -> list[HandLine]:
    return [
        HandLine(
            id=hand.hand_id,
            number=hand.number,
            points=[(line, hand.points.get(str(line.id))) for line in lines],
            levels=_named(hand.levels),
            match_winners=[line for line in lines if line.id in hand.match_winners],
            is_own=any(line.user == reader and str(line.id) in hand.points for line in lines),
        )
        for hand in scored
    ]


def _bot(card: ScoreCard, row: ScoreRow) -> cast.Character:
    return cast.character(card.table_id, row.bot_seat or 0)


def _ranks(rows: list[ScoreRow]) -> dict[int, int]:
    places = {row.pk: row.place for row in rows if row.place}
    return places or score_cards.ranks(
        {row.pk: row.points for row in rows}, {row.pk: row.side for row in rows}
    )


def _named(levels: list[str]) -> list[str]:
    return ["10" if level == "T" else level for level in levels]
