"""Who may sit at a bean table. The daily caps keep beans from being farmed or handed over."""

from collections import defaultdict

from django.utils.translation import gettext as _

from accounts import friends
from bowang.core import clock, sql
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.tables import settlement
from games.tables.models import Participant
from wallet import ledger


def check_hall_is_open() -> None:
    if Policy.current().maintenance:
        message = _("The hall is under maintenance, so no new hand can start. Please come back soon.")
        raise Refusal("maintenance", message, status=409)


class Day:
    """Some players' beans and today's results, read together."""

    def __init__(self, users: set[int], policy: Policy) -> None:
        self._policy = policy
        self._free = ledger.free_beans(users)
        self._hands: dict[int, list[dict[int, int]]] = defaultdict(list)
        """By player, everybody's result in each of their hands."""
        results: dict[object, dict[int, int]] = defaultdict(dict)
        for hand, user, beans in sql.select(
            "SELECT hand_id, user_id, beans FROM tables_participant WHERE hand_id IN "
            "(SELECT hand_id FROM tables_participant WHERE user_id IN %s AND ended_at >= %s)",
            users,
            *sql.stored(Participant, "ended_at", clock.start_of_today()),
        ):
            results[hand][user] = beans
            self._hands[user].append(results[hand])

    def admit(self, user: int, least: int) -> int:
        """The beans that this player has free."""
        if self._free[user] < least:
            message = _("This table needs at least %(beans)s beans.") % {"beans": f"{least:,}"}
            raise Refusal("not_enough_beans", message, status=409)
        if abs(sum(results[user] for results in self._hands[user])) >= self._policy.daily_result_cap:
            raise Refusal("daily_cap", _("You have reached today's limit for bean tables."), status=409)
        return self._free[user]

    def capped_opponents(self, user: int) -> set[int]:
        """The players with whom this one's net flow of beans has reached today's cap."""
        flows: dict[int, float] = defaultdict(float)
        for results in self._hands[user]:
            # A gain came from the losers, and a loss went to the winners, in proportion.
            opposite = {other: beans for other, beans in results.items() if beans * results[user] < 0}
            for other, beans in opposite.items():
                flows[other] += results[user] * beans / sum(opposite.values())
        return {other for other, flow in flows.items() if abs(flow) >= self._policy.daily_pair_cap}


def admit(user: int, least: int) -> int:
    settlement.settle_pending(user)
    return Day({user}, Policy.current()).admit(user, least)


def unwelcome(user: int) -> set[int]:
    """Whom this player is never matched with."""
    return Day({user}, Policy.current()).capped_opponents(user) | friends.avoided(user)
