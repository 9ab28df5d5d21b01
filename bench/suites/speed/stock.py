"""Prepare a hall for `bench/speed`: bean tables in mid-hand, and the bots' moves to replay."""

import json
import random
import uuid
from collections.abc import Callable, Iterator

from django.conf import settings
from django.db import transaction

from accounts import services
from accounts.models import User
from bowang.core import clock
from bowang.server import startup
from games.registry import GAMES
from games.rules.contract import Json
from games.tables.engine import machine
from games.tables.engine.changes import Act, Change, Deal, Ready, Resume, Sit
from games.tables.engine.state import Seat, Table, Terms
from games.tables.scheduling import due_work
from games.tables.storage import store
from lobby.catalogue import services as catalogue
from wallet import ledger
from wallet.models import Cause

_RECORDINGS = 50
_HANDS_A_RECORDING = 4
_BEANS = 50_000

SeedAfter = Callable[[str], str]


def fill(game: str, count: int, seed_after: SeedAfter) -> None:
    """Writes `plan.json` beside the data: each table's tokens, and the answers to its prompts."""
    startup.migrate()
    listed, rng = GAMES[game].listing, random.Random(1)
    tier = listed.tiers[0]
    options = catalogue.options(listed, tier.options)
    terms = Terms(game, "match", listed.game.min_seats, options, tier, turn_seconds=24 * 3600)
    seeds = [rng.randbytes(32).hex() for _each in range(min(count, _RECORDINGS))]
    recordings = [] if game == "counter" else [_record(terms, seed, seed_after) for seed in seeds]
    tables = []
    with transaction.atomic():
        for index in range(count):
            which = index % len(seeds)
            # Each starts somewhere in its first hand, so that hands end at their usual rate at once.
            first_hand = recordings[which][0] if recordings else []
            made = _open(terms, seeds[which], first_hand[: rng.randrange(len(first_hand) or 1)])
            tables.append(made | {"recording": which})
    plan = {"tables": tables, "recordings": [answers for _first_hand, answers in recordings]}
    (settings.BOWANG_HOME / "plan.json").write_text(json.dumps(plan))


def _open(terms: Terms, seed: str, moves: list[Change]) -> Json:
    users = User.objects.bulk_create(User(nickname=f"Seat {seat}") for seat in range(terms.seats))
    table = Table(str(uuid.uuid4()), terms, (Seat(),) * terms.seats, seed)
    legs = [ledger.Leg(ledger.MINT, -_BEANS * len(users)), *(ledger.Leg(user.pk, _BEANS) for user in users)]
    ledger.post(key=table.id, cause=Cause.WELCOME, legs=legs)
    store.create(table)
    sitting = [Sit(seat, user.pk, user.nickname, user.avatar) for seat, user in enumerate(users)]
    steps = machine.apply_all(table, [*sitting, *_everybody_ready(terms)], clock.now_ms())
    table = steps[-1].after
    steps += machine.apply_all(table, [*due_work.deal([table])[0], *moves], clock.now_ms())
    while (table := steps[-1].after).hand and not table.hand.asked:
        steps += machine.apply_all(table, [Resume()], clock.now_ms())
    store.append(steps)
    return {"id": table.id, "tokens": [services.issue_token(user=user) for user in users]}


def _record(terms: Terms, seed: str, seed_after: SeedAfter) -> tuple[list[Change], list[dict[int, Json]]]:
    """The first hand's moves, and each seat's answer to each of its prompts."""
    assert terms.tier
    table = Table("", terms, (Seat(),) * terms.seats, seed)
    table = _after(table, *(Sit(seat, seat + 1, "", "") for seat in range(terms.seats)))
    answers: list[dict[int, Json]] = [{} for _seat in table.seats]
    hands = []
    for _hand in range(_HANDS_A_RECORDING):
        deal = Deal("", table.game.version, [terms.tier.cap] * terms.seats, seed_after(table.seed))
        table = _after(table, *_everybody_ready(terms), deal)
        moves: list[Change] = []
        while hand := table.hand:
            moves.append(Resume())
            for seat, asked in list(hand.asked.items())[:1]:
                action = GAMES[terms.game].bot(table.game.view(hand.state, seat), seat, asked.prompt.choices)
                answers[seat][asked.id], moves[-1] = action, Act(seat, action)
            table = _after(table, moves[-1])
        hands.append(moves)
    return hands[0], answers


def _everybody_ready(terms: Terms) -> Iterator[Change]:
    return (Ready(seat, "") for seat in range(terms.seats))


def _after(table: Table, *changes: Change) -> Table:
    return machine.apply_all(table, changes, 0)[-1].after
