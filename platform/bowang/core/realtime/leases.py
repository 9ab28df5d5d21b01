"""Leases in the database, which show which web nodes are alive. Each node renews its own."""

import uuid
from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from bowang.core import clock
from bowang.core.db import sql
from bowang.core.models import Lease

RENEW_SECONDS = 2
_LENGTH_MS = 6000
MISSED_BEAT_SECONDS = 3.5


def new_node() -> str:
    return uuid.uuid4().hex[:12]


@transaction.atomic
def renew(node: str) -> None:
    lease = Lease(node=node, until=clock.now_ms() + _LENGTH_MS, key=fingerprint())
    Lease.objects.bulk_create([lease], update_conflicts=True, update_fields=["until"], unique_fields=["node"])


def give_up(node: str) -> None:
    """The row stays, so that the sweep gives this node's players their time back."""
    Lease.objects.filter(node=node).update(until=0)


def another_key_is_in_use() -> bool:
    return alive().exclude(key=fingerprint()).exists()


def alive() -> QuerySet[Lease]:
    """One that runs too far ahead was renewed before the clock was set back, and not since."""
    now = clock.now_ms()
    return Lease.objects.filter(until__gt=now, until__lte=now + _LENGTH_MS + clock.SKEW_MS)


@transaction.atomic
def note_interruption(node: str) -> None:
    Lease.objects.filter(node=node).update(resumed=clock.now_ms())


def interrupted(nodes: Collection[str], *, since: int) -> bool:
    """Whether each of these nodes has missed a beat. Somebody who is on none could have come to any."""
    leases = Lease.objects.filter(node__in=nodes) if nodes else Lease.objects.all()
    now = clock.now_ms()
    on_time = now + _LENGTH_MS - MISSED_BEAT_SECONDS * 1000
    missed = [
        since < resumed <= now + clock.SKEW_MS or until < on_time
        for resumed, until in leases.values_list("resumed", "until")
    ]
    return bool(missed) and all(missed)


def dead_among(nodes: Collection[str]) -> list[str]:
    return sorted(set(nodes) - set(alive().filter(node__in=nodes).values_list("node", flat=True)))


def lapsed() -> list[str]:
    now = clock.now_ms()
    leases = sql.values_list(Lease, "node", "until")
    return [node for node, until in leases if not now < until <= now + _LENGTH_MS + clock.SKEW_MS]


def forget(nodes: Collection[str]) -> None:
    Lease.objects.filter(node__in=nodes).exclude(node__in=alive().values("node")).delete()


def end_all() -> None:
    Lease.objects.update(until=0)


def fingerprint() -> str:
    return salted_hmac("lease", "", algorithm="sha256").hexdigest()[:16]
