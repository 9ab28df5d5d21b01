"""Fill an empty SQLite hall with many hands and their ledger, in raw SQL, for `bench/pages`."""

import json
from dataclasses import asdict

from django.db import connection, transaction

from accounts.models import User
from bowang.core import clock
from games.registry import GAMES
from games.tables.engine.state import Terms

VIEWER = 1
"""Plays every tenth hand, and has had every twentieth grant."""
COMMON_GAME, RARE_GAME = "doudizhu", "doudizhu-wild"
_SEATS = 3
_HANDS_A_TABLE = 5
_HANDS_A_USER = 5

# Each hand has two transfers of three entries, and is followed by two grants of two: ten entries in all.
_STATEMENTS = [
    "CREATE TEMP TABLE seats AS SELECT column1 AS seat FROM (VALUES (0), (1), (2))",
    """CREATE TEMP TABLE hands AS
       WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < %(hands)s)
       SELECT n, printf('%%08x%%024x', n * 2654435761 %% 4294967296, n) AS id,
              printf('%%08x%%024x', n / %(hands_a_table)s * 2654435761 %% 4294967296, 0) AS table_id,
              iif(n < 400, %(rare_game)s, %(game)s) AS game,
              datetime(%(now)s - (%(hands)s - n) * 600, 'unixepoch') AS at
       FROM counted""",
    """CREATE TEMP TABLE parts AS
       SELECT hands.*, seat, iif(seat = 0, 200, -100) AS beans,
              'hand:' || substr(id, 1, 8) || '-0000-0000-0000-' || substr(id, 21) AS reference,
              iif(seat = 0 AND n %% 10 = 0, %(viewer)s, 2 + (n * 3 + seat) %% (%(users)s - 1)) AS user_id
       FROM hands, seats ORDER BY n, seat""",
    """CREATE TEMP TABLE gifts AS
       SELECT n, at, n * 2 + seat + 1 AS id, n * 4 + seat + 3 AS transfer_id,
              iif(seat = 0 AND n %% 10 = 5, %(viewer)s, 2 + (n * 2 + seat) %% (%(users)s - 1)) AS user_id
       FROM hands, seats WHERE seat < 2 ORDER BY n, seat""",
    """INSERT INTO tables_head (id, game, kind, tier, position, is_open)
       SELECT table_id, game, 'match', 'novice', 250, false FROM hands WHERE n %% %(hands_a_table)s = 0""",
    """INSERT INTO tables_handrecord (id, table_id, game, rules_version, chance_version, terms, house_stake,
                                      status, started_at, ended_at, result)
       SELECT id, table_id, game, 1, 1, %(terms)s, 0, 'settled', at, at, %(result)s FROM hands""",
    """INSERT INTO tables_participant (hand_id, user_id, seat, stake, beans, points, game)
       SELECT id, user_id, seat, 500, beans, beans / 100, game FROM parts""",
    """INSERT INTO wallet_grant (id, user_id, cause, day, address)
       SELECT id, user_id, 'check_in', date(at), '' FROM gifts""",
    """INSERT INTO wallet_transfer (id, key, cause, reference, at)
       SELECT n * 4 + 1, reference || ':stake', 'stake', reference, at FROM parts WHERE seat = 0
       UNION ALL SELECT n * 4 + 2, reference || ':release', 'hand', reference, at FROM parts WHERE seat = 0
       UNION ALL SELECT transfer_id, 'grant:' || id, 'check_in', '', at FROM gifts ORDER BY 1""",
    """INSERT INTO wallet_entry (transfer_id, account_id, free, held, total_after)
       WITH legs(transfer_id, account_id, free, held) AS (
           SELECT n * 4 + 1, user_id, -500, 500 FROM parts
           UNION ALL SELECT n * 4 + 2, user_id, 500 + beans, -500 FROM parts
           UNION ALL SELECT transfer_id, user_id, 1000, 0 FROM gifts
           UNION ALL SELECT transfer_id, 0, -1000, 0 FROM gifts)
       SELECT *, sum(free + held) OVER (PARTITION BY account_id ORDER BY transfer_id ROWS UNBOUNDED PRECEDING)
       FROM legs ORDER BY transfer_id""",
    """INSERT INTO wallet_account (id, user_id, name, free, held)
       SELECT account_id, nullif(account_id, 0), iif(account_id, NULL, 'mint'), sum(free), sum(held)
       FROM wallet_entry GROUP BY account_id""",
]


def fill(hands: int) -> None:
    """The viewer's oldest 40 hands are of a game that they have not played since."""
    users = hands // _HANDS_A_USER
    values: dict[str, int | str] = {
        "hands": hands,
        "users": users,
        "hands_a_table": _HANDS_A_TABLE,
        "viewer": VIEWER,
        "game": COMMON_GAME,
        "rare_game": RARE_GAME,
        "now": clock.now_ms() // 1000 - 24 * 3600,
        "terms": json.dumps(
            asdict(Terms(COMMON_GAME, "match", _SEATS, {}, GAMES[COMMON_GAME].listing.tiers[0]))
        ),
        "result": json.dumps(_result()),
    }
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA journal_mode=OFF")
        cursor.execute("PRAGMA cache_size=-400000")
        with connection.constraint_checks_disabled(), transaction.atomic():
            User.objects.bulk_create(User(pk=pk, nickname=f"Player {pk}") for pk in range(1, users + 1))
            for statement in _STATEMENTS:
                cursor.execute(statement, values)
    connection.close()


def _result() -> dict[str, object]:
    """What the history reads of one, padded to the size of a real one."""
    players = [
        {"name": f"Seat {seat}", "avatar": "ox", "bot": False, "fled": False} for seat in range(_SEATS)
    ]
    return {"void": False, "players": players, "beans": [200, -100, -100], "detail": "." * 300}
