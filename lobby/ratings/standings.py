"""Count finished hands into each player's statistics and rating, in a periodic task."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction

from accounts.models import User
from bowang.core.db import sql
from bowang.core.hooks import Hook
from bowang.core.jobs import low_priority
from games.registry import GAMES
from games.tables.models import HandRecord, Participant
from lobby.ratings import formula
from lobby.ratings.formula import Finish, Skill
from lobby.ratings.models import BaseStanding, BotStanding, RatingChange, Standing, UncountedHand

# A backlog must not keep the worker from its other tasks.
_TRANSACTIONS_A_RUN = 100
# Building a statement costs far more than counting a hand, but moves wait for each transaction.
_HANDS_A_TRANSACTION = 12
_COUNTED = ("hands", "wins", "best", "rated_hands", "met", "opponents", "grade", "rating", "deviation")
_EXPORTED = ("game", "hands", "wins", "best", "rated_hands", "opponents", "rating", "deviation")

counting: Hook[[list[HandRecord]]] = Hook()
"""With hands of one game, practice and void ones too, in the one transaction that counts them."""


def count_later(hand_ids: list[str]) -> None:
    """All that the move path does. No message is sent, so none can be lost: a periodic job looks."""
    sql.insert(UncountedHand, [{"hand": hand_id} for hand_id in hand_ids])


def count_waiting_hands() -> None:
    """Oldest first. Two runs at once queue on the oldest rows, and only one finds them still there."""
    waiting = UncountedHand.objects.order_by("pk")
    for _each in low_priority.giving_way(range(waiting[:_TRANSACTIONS_A_RUN].count())):
        with transaction.atomic():
            oldest = list(waiting.select_for_update().values_list("hand", flat=True)[:_HANDS_A_TRANSACTION])
            if not oldest:
                return
            records = HandRecord.objects.only("game", "terms", "result", "started_at", "ended_at").in_bulk(
                oldest
            )
            # One game at a time, whose standings one statement locks in order.
            game = records[oldest[0]].game
            hands = [records[hand] for hand in oldest if records[hand].game == game]
            # First, as a listener may lock accounts, and a deletion locks one before its standings.
            counting(hands)
            _count_all(game, [hand for hand in hands if _counts(hand)])
            UncountedHand.objects.filter(hand__in=hands).delete()


def of(user: User) -> list[BaseStanding]:
    """The most played game first."""
    model = BotStanding if user.is_bot else Standing
    return list(model.objects.filter(user=user, game__in=GAMES).order_by("-hands", "game"))


def export(user: User) -> object:
    return Standing.objects.filter(user=user).order_by("game").values(*_EXPORTED).iterator()


def export_as_a_bot(user: User) -> object:
    return BotStanding.objects.filter(user=user).order_by("game").values(*_EXPORTED).iterator()


def export_changes(user: User) -> object:
    changes = RatingChange.objects.filter(user=user).order_by("game", "pk")
    return changes.values("game", "at", "before", "after").iterator()


def erase(user: User) -> None:
    Standing.objects.filter(user=user).delete()
    BotStanding.objects.filter(user=user).delete()
    RatingChange.objects.filter(user=user).delete()


def _counts(hand: HandRecord) -> bool:
    return bool(hand.result and not hand.result["void"] and hand.terms["kind"] != "practice")


def _count_all(game: str, hands: list[HandRecord]) -> None:
    seats: dict[UUID, dict[int, int]] = {hand.pk: {} for hand in hands}
    parts = Participant.objects.filter(hand__in=hands).order_by("user")
    for hand_id, user, seat in parts.values_list("hand", "user", "seat"):
        seats[hand_id][user] = seat
    everybody = User.objects.filter(pk__in={user for users in seats.values() for user in users})
    accounts = list(everybody.order_by("pk").values_list("pk", "bot_since", "deleted_at"))
    kinds: dict[int, type[Standing | BotStanding]] = {
        user: BotStanding if bot_since else Standing for user, bot_since, _deleted_at in accounts
    }
    present = [user for user, _bot_since, deleted_at in accounts if not deleted_at]
    locked = {
        model: _lock(model, game, users)
        for model in (Standing, BotStanding)
        if (users := [user for user in present if kinds[user] is model])
    }
    standings = {standing.user_id: standing for rows in locked.values() for standing in rows}
    rated = []
    for hand in hands:
        # One who has since deleted their account stands in as a newcomer, and is not saved.
        players = [standings.get(user) or _newcomer(kinds[user], game, user) for user in seats[hand.pk]]
        before = [(each.rated_hands, each.rating) for each in players]
        _count(hand, players, seats[hand.pk].values())
        rated += [
            {"user": each.user_id, "game": game, "at": hand.ended_at, "before": rating, "after": each.rating}
            for each, (rated_hands, rating) in zip(players, before, strict=True)
            if isinstance(each, Standing) and each.pk and each.rated_hands > rated_hands
        ]
    for model, rows in locked.items():
        sql.update(model, [{name: getattr(each, name) for name in ("pk", *_COUNTED)} for each in rows])
    sql.insert(RatingChange, rated)


def _count(hand: HandRecord, standings: list[BaseStanding], seats: Collection[int]) -> None:
    result = hand.result
    assert result
    finishes = [Finish(result["points"][seat], result["players"][seat]["fled"]) for seat in seats]
    for standing, finish in zip(standings, finishes, strict=True):
        standing.hands += 1
        if finish.won:
            standing.wins += 1
            standing.best = max(standing.best or 0, finish.points)

    # In a room a player picks their opponents, who may be their own guests, and a loss costs nothing.
    if hand.terms["kind"] != "match":
        return
    are_bots = [isinstance(standing, BotStanding) for standing in standings]
    house = [seat for seat, player in enumerate(result["players"]) if player and player["bot"]]
    if not hand.terms["tier"]:
        if all(are_bots):
            _rate_on_the_ladder(standings, finishes + [Finish(result["points"][seat]) for seat in house])
        return
    if "by_match" in result:
        if not result["match"]:
            return
        places = [result["match"]["places"][seat] for seat in seats]
        finishes = [finish._replace(place=place) for finish, place in zip(finishes, places, strict=True)]
    if not (house or any(are_bots)):
        skills = [Skill(standing.rating, standing.deviation) for standing in standings]
        for index, skill in formula.rate(skills, finishes).items():
            met = [standings[other].user_id for other in formula.opponents(index, finishes)]
            _take_on(standings[index], skill, met)


def _rate_on_the_ladder(standings: list[BaseStanding], finishes: list[Finish]) -> None:
    """`finishes` go on with the hall's own bots. Each hand is rated, as nothing holds a bot to a match."""
    skills = [Skill(standing.rating, standing.deviation) for standing in standings]
    after = formula.rate(skills + [formula.HOUSE_BOT] * (len(finishes) - len(skills)), finishes)
    for index, standing in enumerate(standings):
        if index in after:
            standing.rating, standing.deviation = after[index]
            standing.rated_hands += 1
            established = standing.rated_hands >= formula.PROVISIONAL_HANDS
            standing.grade = Standing.Grade.ESTABLISHED if established else Standing.Grade.PROVISIONAL


def _lock(model: type[BaseStanding], game: str, users: list[int]) -> list[BaseStanding]:
    rows = model._default_manager
    rows.bulk_create([_newcomer(model, game, user) for user in users], ignore_conflicts=True)
    return list(rows.filter(game=game, user__in=users).select_for_update().order_by("user"))


def _newcomer(model: type[BaseStanding], game: str, user: int) -> BaseStanding:
    return model(user_id=user, game=game, **formula.NEWCOMER._asdict())


def _take_on(standing: BaseStanding, skill: Skill, met: list[int]) -> None:
    standing.rating, standing.deviation = skill
    standing.rated_hands += 1
    standing.met = list(dict.fromkeys([*standing.met, *met]))[: formula.PROVISIONAL_OPPONENTS]
    standing.opponents = len(standing.met)
    has_met_enough = standing.opponents >= formula.PROVISIONAL_OPPONENTS
    established = has_met_enough and standing.rated_hands >= formula.PROVISIONAL_HANDS
    standing.grade = Standing.Grade.ESTABLISHED if established else Standing.Grade.PROVISIONAL
