"""Keep a club's results as its tables play, list them, and correct them with a log."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from bowang.core import clock, text
from bowang.core.errors import Refusal
from games.tables.models import ScoreCard, ScoreRow
from games.tables.replays import history
from games.tables.storage import score_cards
from lobby.clubs import access, limits
from lobby.clubs.access import Person, Role
from lobby.clubs.models import Correction, Membership, Result, ResultLine

MOST_POINTS = 10**9

Action = Correction.Action


class Score(NamedTuple):
    points: int
    won: bool


class Line(NamedTuple):
    player: Person
    points: int
    won: bool


@dataclass(frozen=True)
class Sheet:
    """A result, ready to show."""

    result: Result
    lines: list[Line]
    """Best first."""

    @property
    def game_name(self) -> str:
        return history.game_name(self.result.game)


class Change(NamedTuple):
    player: Person
    before: Score
    after: Score


@dataclass(frozen=True)
class Entry:
    """A correction, ready to show."""

    correction: Correction
    by: Person
    changes: list[Change]

    @property
    def game_name(self) -> str:
        return history.game_name(self.correction.result.game)


def keep(club_id: int, card_id: str) -> None:
    """In the commit of a hand, or of the card's end. Nothing can be corrected until then."""
    card = ScoreCard.objects.prefetch_related("rows").get(pk=card_id)
    opening = {"club_id": club_id, "game": card.game, "day": timezone.localdate(card.started_at)}
    result, _is_new = Result.objects.get_or_create(card=card, defaults=opening)
    if result.is_final:
        return
    winners = score_cards.winners(card)
    lines = [
        ResultLine(result=result, user_id=row.user_id, points=row.points, won=row in winners)
        for row in card.rows.all()
        if row.user_id
    ]
    ResultLine.objects.bulk_create(
        lines, update_conflicts=True, unique_fields=["result", "user"], update_fields=["points", "won"]
    )
    if card.ending:
        Result.objects.filter(pk=result.pk).update(is_final=True)


def visible(me: Membership, *, game: str | None = None, player_id: int | None = None) -> QuerySet[Result]:
    """Every card, or only their own if the club keeps the others from members. Page it, then use `sheets`."""
    found = me.club.results.select_related("card")
    if not me.sees_every_card:
        found = found.filter(lines__user=me.user_id)
    if player_id is not None:
        found = found.filter(lines__user__pk=player_id)
    return found.filter(game=game) if game else found


def one(me: Membership, card_id: UUID) -> Result:
    if result := visible(me).filter(card=card_id).first():
        return result
    raise Refusal("no_such_card", _("There is no such score card."), status=404)


def sheets(me: Membership, results: Sequence[Result]) -> list[Sheet]:
    lines = list(ResultLine.objects.filter(result__in=results).order_by("-won", "-points", "pk"))
    people = access.people(me.club, (line.user_id for line in lines))
    found = {result.pk: Sheet(result, []) for result in results}
    for line in lines:
        found[line.result_id].lines.append(Line(people[line.user_id], line.points, line.won))
    return list(found.values())


def log(me: Membership, result: Result | None = None) -> QuerySet[Correction]:
    """The club's corrections, or one result's. Page it, then use `entries`."""
    found = me.club.corrections.select_related("result__card")
    return found.filter(result=result) if result else found


def entries(me: Membership, corrections: Sequence[Correction]) -> list[Entry]:
    named = {line[0] for each in corrections for line in each.lines} | {each.by_id for each in corrections}
    people = access.people(me.club, named)
    return [
        Entry(
            each,
            people[each.by_id],
            [Change(people[user], Score(*before), Score(*after)) for user, before, after in each.lines],
        )
        for each in corrections
    ]


def strike(*, me: Membership, card_id: UUID, version: int, reason: str, struck: bool = True) -> Result:
    """Strike a result out of every season, or restore it. `version` is the one that the organiser saw."""
    with access.changing(me, Role.ORGANISER) as me:
        result = _to_change(me, card_id, version)
        if result.is_struck == struck:
            raise _no_change()
        scores, result.is_struck = _scores(result), struck
        _record(me, result, Action.STRIKE if struck else Action.RESTORE, reason, scores, scores)
    return result


def correct(
    *,
    me: Membership,
    card_id: UUID,
    version: int,
    reason: str,
    points: Mapping[int, int],
    winners: Collection[int] | None = None,
) -> Result:
    """`points` are by player, and whoever is left out keeps theirs.

    Unless they are named, the winners of a finished match stay. Otherwise whoever now leads has won.
    """
    with access.changing(me, Role.ORGANISER) as me:
        result = _to_change(me, card_id, version)
        before = _scores(result)
        after = _corrected(before, points, winners, list(result.card.rows.all()))
        for user, score in after.items():
            result.lines.filter(user=user).update(**score._asdict())
        _record(me, result, Action.CORRECT, reason, before, after)
    return result


def _corrected(
    before: dict[int, Score], points: Mapping[int, int], winners: Collection[int] | None, rows: list[ScoreRow]
) -> dict[int, Score]:
    if not {*points, *(winners or ())} <= set(before):
        raise Refusal("not_on_card", _("That player is not on this card."))
    totals = {user: points.get(user, score.points) for user, score in before.items()}
    if any(abs(each) > MOST_POINTS for each in points.values()):
        raise Refusal("bad_points", _("That is too many points."))
    # One mistyped figure would otherwise stay in the season's table for good.
    if (total := sum(totals.values())) != (due := sum(score.points for score in before.values())):
        message = _("The points must add up to %(due)d, but come to %(total)d.")
        raise Refusal("bad_points", message % {"due": due, "total": total})
    if winners is None and any(row.place for row in rows):
        winners = [user for user, score in before.items() if score.won]
    elif winners is None:
        winners = score_cards.leaders(totals, {row.user_id: row.side for row in rows if row.user_id})
    after = {user: Score(each, user in winners) for user, each in totals.items()}
    if after == before:
        raise _no_change()
    return after


def _to_change(me: Membership, card_id: UUID, version: int) -> Result:
    result = one(me, card_id)
    if not result.is_final:
        raise Refusal("card_running", _("This card is still being played."), status=409)
    if result.version != version:
        message = _("This result has been changed since you opened it. Please look at it again.")
        raise Refusal("result_changed", message, status=409)
    return result


def _scores(result: Result) -> dict[int, Score]:
    return {line.user_id: Score(line.points, line.won) for line in result.lines.order_by("pk")}


def _record(
    me: Membership,
    result: Result,
    action: Action,
    reason: str,
    before: dict[int, Score],
    after: dict[int, Score],
) -> None:
    if not (reason := limits.within(text.one_line(reason), limits.LONGEST_REASON)):
        raise Refusal("no_reason", _("Please give a reason. The members will see it."))
    result.version += 1
    result.save(update_fields=["is_struck", "version"])
    me.club.corrections.create(
        result=result,
        version=result.version,
        action=action,
        by=me.user,
        reason=reason,
        lines=[[user, before[user], after[user]] for user in before],
        at=clock.now(),
    )


def _no_change() -> Refusal:
    return Refusal("no_change", _("That would change nothing."), status=409)
