"""Hand-written queries for the work that every hand or every second does, where the ORM is too slow."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from bowang.core.db import sql
from games.rules.contract import Json
from games.tables.models import HandRecord, Participant


class Unsettled(NamedTuple):
    id: str
    house_stake: int
    result: Json
    parts: list[tuple[int, int, int]]
    """Each player's number, stake and result."""


def table_of(user: int) -> str | None:
    claims = sql.select("SELECT table_id FROM tables_seatclaim WHERE user_id = %s", user)
    return sql.from_uuid(claims[0][0]) if claims else None


def seated_by_tier() -> list[tuple[str, str, int]]:
    """For each game and tier of quick match, how many people are seated."""
    return sql.select(
        "SELECT game, tier, COUNT(*) FROM tables_seatclaim JOIN tables_head AS seated_at "
        "ON table_id = seated_at.id WHERE kind = 'match' GROUP BY game, tier"
    )


def overdue_tables(by: int, most: int) -> list[tuple[str, int]]:
    """With their deadlines, the earliest first."""
    query = "SELECT id, deadline FROM tables_head WHERE deadline <= %s ORDER BY deadline LIMIT %s"
    return [(sql.from_uuid(key), deadline) for key, deadline in sql.select(query, by, most)]


def tables_changed_after(at: int) -> list[str]:
    return _ids(
        "SELECT id FROM tables_head AS head WHERE deadline IS NOT NULL AND "
        "(SELECT at FROM tables_logrow WHERE table_id = head.id AND position = head.position) > %s",
        at,
    )


def unsettled_since(ended_by: datetime, most: int) -> list[str]:
    return _ids(
        "SELECT id FROM tables_handrecord WHERE status = 'unsettled' AND ended_at <= %s "
        "ORDER BY ended_at LIMIT %s",
        *sql.stored(HandRecord, "ended_at", ended_by),
        most,
    )


def unsettled_of(users: Sequence[int]) -> list[str]:
    return _ids(
        "SELECT id FROM tables_handrecord WHERE status = 'unsettled' AND EXISTS "
        # The plus keeps the planner from walking each player's whole history.
        "(SELECT 1 FROM tables_participant WHERE hand_id = tables_handrecord.id AND +user_id IN %s)",
        list(users),
    )


def lock_unsettled(hand_ids: Sequence[str]) -> list[Unsettled]:
    """Those of these hands that are not settled yet."""
    hands = {
        key: Unsettled(sql.from_uuid(key), house_stake, sql.from_json(result), [])
        for key, house_stake, result in sql.select(
            "SELECT id, house_stake, result FROM tables_handrecord "
            f"WHERE id IN %s AND status = 'unsettled' ORDER BY id{sql.locking()}",
            sql.stored(HandRecord, "id", *hand_ids),
        )
    }
    query = "SELECT hand_id, user_id, stake, beans FROM tables_participant WHERE hand_id IN %s ORDER BY id"
    for key, user, stake, beans in sql.select(query, list(hands)) if hands else ():
        hands[key].parts.append((user, stake, beans))
    return list(hands.values())


def bean_results(users: set[int], since: datetime) -> list[tuple[object, int, int, int]]:
    """For everybody in these players' bean hands: the hand, player, result and house's stake."""
    return sql.select(
        "SELECT hand_id, user_id, beans, house_stake FROM tables_participant "
        "JOIN tables_handrecord AS hand ON hand.id = hand_id WHERE hand_id IN "
        "(SELECT hand_id FROM tables_participant WHERE user_id IN %s AND ended_at >= %s)",
        users,
        *sql.stored(Participant, "ended_at", since),
    )


def games_played_by(user: int, games: Collection[str]) -> list[str]:
    """The latest first. One step into the index for each game, however long the history is."""
    latest = "SELECT %s, (SELECT max(id) FROM tables_participant WHERE user_id = %s AND game = %s)"
    values = [value for game in games for value in (game, user, game)]
    found = {
        game: last for game, last in sql.select(" UNION ALL ".join([latest] * len(games)), *values) if last
    }
    return sorted(found, key=found.__getitem__, reverse=True)


def _ids(query: str, *values: object) -> list[str]:
    return [sql.from_uuid(key) for (key,) in sql.select(query, *values)]
