"""Who may sit at a bean table. The daily caps keep beans from being farmed or handed over."""

from collections import defaultdict

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _

from accounts import friends
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.tables import settlement
from games.tables.models import Participant
from wallet import ledger


def check_hall_is_open() -> None:
    if Policy.current().maintenance:
        message = _("The hall is under maintenance, so no new hand can start. Please come back soon.")
        raise Refusal("maintenance", message, status=409)


def admit(user: int, least: int, policy: Policy | None = None) -> int:
    """The beans that this player has free, once their last hand is paid."""
    settlement.settle_pending(user)
    free = ledger.balance(user).free
    if free < least:
        message = _("This table needs at least %(beans)s beans.") % {"beans": f"{least:,}"}
        raise Refusal("not_enough_beans", message, status=409)
    cap = (policy or Policy.current()).daily_result_cap
    if abs(_today(user).aggregate(net=Sum("beans", default=0))["net"]) >= cap:
        raise Refusal("daily_cap", _("You have reached today's limit for bean tables."), status=409)
    return free


def unwelcome(user: int) -> set[int]:
    """Whom this player is never matched with."""
    return capped_opponents(user) | friends.avoided(user)


def capped_opponents(user: int, policy: Policy | None = None) -> set[int]:
    """The players with whom this one's net flow of beans has reached today's cap."""
    hands: dict[object, dict[int, int]] = defaultdict(dict)
    for each in Participant.objects.filter(hand__in=_today(user).exclude(beans=0).values("hand")):
        hands[each.hand_id][each.user_id] = each.beans
    flows: dict[int, float] = defaultdict(float)
    for results in hands.values():
        # A gain came from the losers, and a loss went to the winners, in proportion.
        opposite = {other: beans for other, beans in results.items() if beans * results[user] < 0}
        for other, beans in opposite.items():
            flows[other] += results[user] * beans / sum(opposite.values())
    cap = (policy or Policy.current()).daily_pair_cap
    return {other for other, flow in flows.items() if abs(flow) >= cap}


def _today(user: int) -> QuerySet[Participant]:
    return Participant.objects.filter(user_id=user, hand__ended_at__gte=clock.start_of_today())
