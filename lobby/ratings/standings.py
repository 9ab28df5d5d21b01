"""Count finished hands into each player's statistics and rating, in a periodic task."""

from django.db import transaction

from accounts.models import User
from bowang.core.db import sql
from bowang.core.jobs import low_priority
from games.registry import GAMES
from games.tables.models import HandRecord
from lobby.ratings import formula
from lobby.ratings.formula import Finish, Skill
from lobby.ratings.models import Standing, UncountedHand

# A backlog must not keep the worker from its other tasks.
_HANDS_A_RUN = 100


def count_later(hand_ids: list[str]) -> None:
    """All that the move path does. No message is sent, so none can be lost: a periodic job looks."""
    sql.insert(UncountedHand, [{"hand": hand_id} for hand_id in hand_ids])


def count_waiting_hands() -> None:
    """Oldest first. Two runs at once queue on the oldest row, and only one of them finds it still there."""
    waiting = UncountedHand.objects.order_by("pk")
    for _each in low_priority.giving_way(range(waiting[:_HANDS_A_RUN].count())):
        with transaction.atomic():
            if not (oldest := waiting.select_for_update().first()):
                return
            _count(HandRecord.objects.only("game", "terms", "result").get(pk=oldest.hand_id))
            oldest.delete()


def of(user: User) -> list[Standing]:
    """The most played game first."""
    return list(Standing.objects.filter(user=user, game__in=GAMES).order_by("-hands", "game"))


def export(user: User) -> object:
    fields = ("game", "hands", "wins", "best", "rated_hands", "opponents", "rating", "deviation")
    return Standing.objects.filter(user=user).order_by("game").values(*fields).iterator()


def erase(user: User) -> None:
    Standing.objects.filter(user=user).delete()


def _count(hand: HandRecord) -> None:
    result = hand.result
    if not result or result["void"] or hand.terms["kind"] == "practice":
        return
    seats = dict(hand.participants.order_by("user").values_list("user", "seat"))
    standings = _lock(hand.game, list(seats))
    finishes = [Finish(result["points"][seat], result["players"][seat]["fled"]) for seat in seats.values()]
    for standing, finish in zip(standings, finishes, strict=True):
        standing.hands += 1
        if finish.won:
            standing.wins += 1
            standing.best = max(standing.best or 0, finish.points)

    # In a room a player picks their opponents, who may be their own guests, and a loss costs nothing.
    if hand.terms["kind"] == "match" and not any(each and each["bot"] for each in result["players"]):
        skills = [Skill(standing.rating, standing.deviation) for standing in standings]
        for index, skill in formula.rate(skills, finishes).items():
            met = [standings[other].user_id for other in formula.opponents(index, finishes)]
            _take_on(standings[index], skill, met)

    for standing in standings:
        if standing.pk:
            standing.save(force_update=True)


def _lock(game: str, users: list[int]) -> list[Standing]:
    """One who has since deleted their account stands in as a newcomer, and is not saved."""
    fresh = {user: Standing(user_id=user, game=game, **formula.NEWCOMER._asdict()) for user in users}
    present = User.objects.filter(pk__in=users, deleted_at=None).order_by("pk").values_list("pk", flat=True)
    Standing.objects.bulk_create([fresh[user] for user in present], ignore_conflicts=True)
    rows = Standing.objects.filter(game=game, user__in=users).select_for_update().order_by("user")
    return list((fresh | {standing.user_id: standing for standing in rows}).values())


def _take_on(standing: Standing, skill: Skill, met: list[int]) -> None:
    standing.rating, standing.deviation = skill
    standing.rated_hands += 1
    standing.met = list(dict.fromkeys([*standing.met, *met]))[: formula.PROVISIONAL_OPPONENTS]
    standing.opponents = len(standing.met)
    has_met_enough = standing.opponents >= formula.PROVISIONAL_OPPONENTS
    established = has_met_enough and standing.rated_hands >= formula.PROVISIONAL_HANDS
    standing.grade = Standing.Grade.ESTABLISHED if established else Standing.Grade.PROVISIONAL
