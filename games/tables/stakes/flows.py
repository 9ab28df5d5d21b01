"""The beans that pass from one player to another at tables, which is the only way that they can."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from bowang.core import clock
from games.tables.models import HandRecord, Participant

LEAST_HANDS = 5
LEAST_PERCENT = 80
LEAST_NET = 5_000
MOST_RESULTS = 50_000
"""How many players' results one search for one-way flows reads."""
MOST_HANDS = 200


class Shared(NamedTuple):
    """A hand that two players were both in."""

    hand: HandRecord
    first: int
    second: int
    passed: int
    """From the first to the second, or back if negative."""


@dataclass
class Flow:
    giver: int
    taker: int
    hands: int = 0
    beans: int = 0
    back: int = 0

    @property
    def net(self) -> int:
        return self.beans - self.back

    @property
    def percent(self) -> int:
        return 100 * self.beans // (self.beans + self.back)


def between(first: int, second: int) -> list[Shared]:
    """Their latest finished hands together for beans, newest first."""
    staked = Participant.objects.filter(stake__gt=0)
    together = HandRecord.objects.filter(
        pk__in=staked.filter(user=first, hand__in=staked.filter(user=second).values("hand")).values("hand"),
        ended_at__isnull=False,
    )
    hands = list(together.only("game", "ended_at").order_by("-ended_at")[:MOST_HANDS])
    results: dict[UUID, dict[int, int]] = defaultdict(dict)
    for hand_id, user, beans in staked.filter(hand__in=hands).values_list("hand", "user", "beans"):
        results[hand_id][user] = beans
    shared = []
    for hand in hands:
        won = results[hand.pk]
        passed = {(giver, taker): beans for giver, taker, beans in _passed(won)}
        net = passed.get((first, second), 0) - passed.get((second, first), 0)
        shared.append(Shared(hand, won[first], won[second], net))
    return shared


def one_way(days: int) -> tuple[list[Flow], bool]:
    """The largest first, and whether every hand of those days was read."""
    recent = Participant.objects.filter(hand__ended_at__gte=clock.now() - timedelta(days=days)).exclude(
        beans=0
    )
    rows = list(
        recent.order_by("-hand__ended_at", "hand").values_list("hand", "user", "beans")[: MOST_RESULTS + 1]
    )
    results: dict[UUID, dict[int, int]] = defaultdict(dict)
    for hand_id, user, beans in rows:
        results[hand_id][user] = beans
    if not (is_whole := len(rows) <= MOST_RESULTS):
        results.popitem()  # It may have been read only in part.
    flows: dict[tuple[int, int], Flow] = {}
    for won in results.values():
        for giver, taker, beans in _passed(won):
            flow = flows.setdefault((giver, taker), Flow(giver, taker))
            flow.hands += 1
            flow.beans += beans
    for flow in flows.values():
        if back := flows.get((flow.taker, flow.giver)):
            flow.back = back.beans
    found = [
        flow
        for flow in flows.values()
        if flow.hands >= LEAST_HANDS and flow.percent >= LEAST_PERCENT and flow.net >= LEAST_NET
    ]
    return sorted(found, key=lambda flow: -flow.net), is_whole


def _passed(won: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """Each loser pays each winner in proportion. Where the two sides differ, bots made up the rest."""
    winners = {user: beans for user, beans in won.items() if beans > 0}
    losers = {user: -beans for user, beans in won.items() if beans < 0}
    pot = max(sum(winners.values()), sum(losers.values()))
    for giver, loss in losers.items():
        for taker, gain in winners.items():
            if beans := loss * gain // pot:
                yield giver, taker, beans
