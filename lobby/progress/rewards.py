"""Name the rewards that a player has earned, and pay them when the player collects."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.realtime import push
from lobby.progress import daily, earners, honours
from lobby.progress.models import Reward
from lobby.progress.offers import Offers
from wallet import grants
from wallet.models import Cause

MOST_AT_ONCE = 20
"""Tables' settlements wait while grants hold the ledger."""


class Collected(NamedTuple):
    beans: int
    waiting: int
    """How many rewards are left."""


def name_of(kind: str, key: str) -> str:
    """A reward outlives its game, and then bears only its kind's name."""
    first, _colon, second = key.partition(":")
    if kind == Reward.Kind.TITLE and (family := honours.families().get(first)):
        return _(family.titles[int(second)])
    if kind == Reward.Kind.ACHIEVEMENT and (feat := honours.feats().get(key)):
        return _(feat.name)
    return _(daily.NAMES[second]) if kind == Reward.Kind.TASK else str(Cause(kind).label)


def waiting(user_id: int, offers: Offers) -> list[Reward]:
    """Oldest first. A task that the operator has just brought in may be done, but not yet saved."""
    day = daily.day_of(user_id)
    done = daily.rewards(day, daily.tasks(day.day, offers))
    own = Reward.objects.filter(user=user_id)
    given = own.filter(kind=Reward.Kind.TASK, key__in=[each.key for each in done])
    keys = set(given.values_list("key", flat=True))
    return [*own.filter(collected_on=None).order_by("pk"), *(each for each in done if each.key not in keys)]


@transaction.atomic
def collect(*, user_id: int, address: str) -> Collected:
    """As many as today's caps allow. The rest wait, for as long as it takes."""
    is_earner = earners.lock([user_id])
    offers, today = Offers(), clock.today()
    due = waiting(user_id, offers) if is_earner else []
    cap = offers.policy.daily_reward_cap
    had = Reward.objects.filter(user=user_id, collected_on=today).aggregate(beans=Sum("beans", default=0))
    paid: list[int] = []
    refusal = Refusal("not_due", _("No reward is waiting."), status=409)
    for reward in due:
        # Or one that is larger than the cap would wait for ever.
        beans = min(reward.beans, cap)
        if beans and had["beans"] + sum(paid) + beans > cap:
            message = _("You have had all of today's rewards. The rest will keep until tomorrow.")
            refusal = Refusal("reward_limit", message, status=429)
            continue
        try:
            if beans:
                grants.reward(user_id=user_id, cause=Cause(reward.kind), amount=beans, address=address)
        except Refusal as over_the_cap:
            refusal = over_the_cap
            break
        reward.beans, reward.collected_on = beans, today
        reward.save()
        paid.append(beans)
        if len(paid) == MOST_AT_ONCE:
            break
    if not paid:
        raise refusal
    push.nudge(user_id)
    return Collected(sum(paid), len(due) - len(paid))
