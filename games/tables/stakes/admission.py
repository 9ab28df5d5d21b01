"""Who may sit at a bean table. The daily caps keep beans from being farmed or handed over."""

from collections import defaultdict

from django.utils.translation import gettext as _

from accounts import friends
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.tables.stakes import settlement
from games.tables.storage import queries
from wallet import house, ledger
from wallet.ledger import HOUSE, Owner


def check_hall_is_open() -> None:
    if Policy.current().maintenance:
        message = _("The hall is under maintenance, so no new hand can start. Please come back soon.")
        raise Refusal("maintenance", message, status=409)


class Day:
    """Some players' beans and today's results, read together."""

    def __init__(self, users: set[int], policy: Policy) -> None:
        self._policy = policy
        self._free = ledger.free_beans(users)
        self._hands: dict[int, list[dict[Owner, int]]] = defaultdict(list)
        """By player, everybody's result in each of their hands. The bots' is the house's."""
        results: dict[object, dict[Owner, int]] = defaultdict(dict)
        for hand, user, beans, for_bots in queries.bean_results(users, clock.start_of_today()):
            results[hand][user] = beans
            if for_bots:
                results[hand][HOUSE] = results[hand].get(HOUSE, 0) - beans
            self._hands[user].append(results[hand])

    def admit(self, user: int, least: int) -> int:
        """The beans that this player has free."""
        if self._free[user] < least:
            raise _too_few(user, least)
        if abs(sum(results[user] for results in self._hands[user])) >= self._policy.daily_result_cap:
            raise Refusal("daily_cap", _("You have reached today's limit for bean tables."), status=409)
        return self._free[user]

    def capped_opponents(self, user: int) -> set[int]:
        """The players with whom this one's net flow of beans has reached today's cap."""
        flows, cap = self._gains(user).items(), self._policy.daily_pair_cap
        return {other for other, flow in flows if isinstance(other, int) and abs(flow) >= cap}

    def has_won_enough_from_bots(self, user: int) -> bool:
        gain = self._gains(user)[HOUSE]
        return gain > 0 and gain >= house.share_of_a_player(self._policy)

    def _gains(self, user: int) -> dict[Owner, float]:
        """Today's, from each opponent."""
        flows: dict[Owner, float] = defaultdict(float)
        for results in self._hands[user]:
            # A gain came from the losers, and a loss went to the winners, in proportion.
            opposite = {other: beans for other, beans in results.items() if beans * results[user] < 0}
            for other, beans in opposite.items():
                flows[other] += results[user] * beans / sum(opposite.values())
        return flows


def admit(user: int, least: int) -> int:
    ledger.refuse_bots([user])
    settlement.settle_pending(user)
    return Day({user}, Policy.current()).admit(user, least)


def unwelcome(user: int) -> set[int]:
    """Whom this player is never matched with."""
    return Day({user}, Policy.current()).capped_opponents(user) | friends.avoided(user)


def has_won_enough_from_bots(user: int) -> bool:
    return Day({user}, Policy.current()).has_won_enough_from_bots(user)


def check_buy_in(user: int, beans: int) -> None:
    """A deal would bring what they have instead, and so stake all of it unasked."""
    settlement.settle_pending(user)
    if beans > (free := ledger.balance(user).free):
        message = _("You have only %(beans)s beans to bring.") % {"beans": f"{free:,}"}
        raise Refusal("not_enough_beans", message, status=409)


def _too_few(user: int, least: int) -> Refusal:
    balance = ledger.balance(user)
    if balance.total >= least:
        words = _(
            "%(held)s of your beans are held until your last hand or match ends. This table needs %(beans)s."
        )
    else:
        words = _("This table needs at least %(beans)s beans.")
    message = words % {"beans": f"{least:,}", "held": f"{balance.held:,}"}
    return Refusal("not_enough_beans", message, status=409)
