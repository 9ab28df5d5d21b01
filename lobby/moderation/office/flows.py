"""Gather the beans that passed between players, for the pages in `reports`."""

from typing import Any

from accounts.models import User
from bowang.office import links
from games.tables.replays import history
from games.tables.stakes import flows

PERIODS = (1, 7, 30)
MOST_PAIRS = 100


def one_way(asked_days: str | None) -> dict[str, Any]:
    days = next((each for each in PERIODS if str(each) == asked_days), 7)
    found, is_whole = flows.one_way(days)
    shown = found[:MOST_PAIRS]
    users = User.objects.in_bulk({user for flow in shown for user in (flow.giver, flow.taker)})
    return {
        "pairs": [(flow, links.player(users[flow.giver]), links.player(users[flow.taker])) for flow in shown],
        "is_whole": is_whole and len(shown) == len(found),
        "days": days,
        "periods": PERIODS,
        "rule": {"hands": flows.LEAST_HANDS, "percent": flows.LEAST_PERCENT, "net": flows.LEAST_NET},
    }


def between(first: User, second: User) -> dict[str, Any]:
    shared = flows.between(first.pk, second.pk)
    net = sum(each.passed for each in shared)
    giver, taker = (first, second) if net >= 0 else (second, first)
    return {
        "first": links.player(first),
        "second": links.player(second),
        "shared": [(each, history.game_name(each.hand.game)) for each in shared],
        "net": {"giver": links.name(giver), "taker": links.name(taker), "beans": abs(net)},
        "most_hands": flows.MOST_HANDS if len(shared) == flows.MOST_HANDS else None,
    }
