"""Turn an event's rows into what the systems read, and their standings into rows."""

from dataclasses import asdict
from datetime import datetime, timedelta

from bowang.core import clock
from bowang.core.db import sql
from games.rules.contract import Json
from lobby.tournaments import suiting, systems
from lobby.tournaments.models import Tournament
from lobby.tournaments.systems import SYSTEMS, Entrant, Event, Result, floor


def read(event: Tournament, busy: frozenset[int] = frozenset()) -> Event:
    """`busy` names the entries that cannot be called to a table now."""
    field = event.entries.filter(is_in_field=True).order_by("pk")
    pairings = event.pairings.order_by("order").values_list("round", "entries", "result", "hands", "base")
    return Event(
        seed=event.seed,
        entrants=[
            Entrant(pk, missed, is_active, pk not in busy, rating)
            for pk, missed, is_active, rating in field.values_list("pk", "missed", "is_active", "rating")
        ],
        pairings=[
            systems.Pairing(round, tuple(entries), result and result_from(result), hands, base)
            for round, entries, result, hands, base in pairings
        ],
        seats=len(suiting.sides(event)),
        rounds=event.rounds or 0,
        minutes=event.minutes or 0,
        now_ms=elapsed_ms(event, clock.now()),
        scoring=suiting.scoring(event),
        opponents_second=event.opponents_second,
        floor=event.floor and floor.from_stored(event.floor),
    )


def elapsed_ms(event: Tournament, at: datetime) -> int:
    """The event's own clock, which stands still in a pause."""
    since = min(at, event.paused_at or at) - (event.started_at or at)
    return max(since // timedelta(milliseconds=1) - event.paused_ms, 0)


def as_json(result: Result) -> Json:
    stored: Json = sql.from_json(sql.as_json(asdict(result) | {"absent": sorted(result.absent)}).decode())
    return stored


def result_from(data: Json) -> Result:
    parts: Json = {name: tuple(value) for name, value in data.items() if isinstance(value, list)}
    parts |= {"by_hand": tuple(map(tuple, data["by_hand"])), "absent": frozenset(data["absent"])}
    return Result(**data | parts)


def changed_standings(event: Tournament, state: Event) -> list[Json]:
    names = ("pk", "place", "rank", "score", "tie_breaks", "is_out")
    before = {row[0]: row for row in event.entries.values_list(*names)}
    rows = [
        (
            row.entrant,
            place,
            row.rank,
            float(row.score),
            [[name, float(figure)] for name, figure in row.tie_breaks.items()],
            row.is_out,
        )
        for place, row in enumerate(SYSTEMS[event.system].standings(state), 1)
    ]
    return [dict(zip(names, row, strict=True)) for row in rows if row != before.get(row[0])]
