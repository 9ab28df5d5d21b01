"""The periodic job that pushes what is waiting to the subscribed players who are not looking at the hall."""

from collections import defaultdict
from datetime import timedelta

from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import translation

from accounts import attendance, friends
from accounts.models import User
from bowang.core import clock
from bowang.core.db import database, sql
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from lobby.push import notices, providers, subscriptions
from lobby.push.models import PushedNotice, PushSubscription
from lobby.push.notices import Notice
from lobby.push.providers import Delivery

REST_SECONDS = 30
"""How long a service that did not answer is left alone, so that it does not delay the others."""
# After this, what is left is looked for afresh: its player may have come back meanwhile.
_RUN_MS = 5000
_REMEMBERED = timedelta(days=30)
_EACH_KIND = Limit("push", most=20, seconds=3600)


def send_waiting() -> None:
    if not sql.exists(PushSubscription):
        return
    until = clock.now_ms() + _RUN_MS
    subscribed = User.objects.filter(pk__in=PushSubscription.objects.values("user"))
    for subscription, notice in _unsent(subscribed.exclude(pk__in=attendance.looking())):
        if clock.now_ms() > until:
            return
        _send(subscription, notice)


def prune() -> None:
    PushedNotice.objects.filter(at__lt=clock.now() - _REMEMBERED).delete()
    rows, after = PushSubscription.objects.select_related("user").order_by("pk"), 0
    while batch := list(rows.filter(pk__gt=after)[:200]):
        subscriptions.still_signed_in(batch)
        after = batch[-1].pk


def _unsent(users: QuerySet[User]) -> list[tuple[PushSubscription, Notice]]:
    if not (waiting := notices.waiting_for(users)):
        return []
    concerned = {notice.user for notice in waiting}
    found = list(PushSubscription.objects.filter(user__in=concerned).select_related("user"))
    by_user = defaultdict(list)
    for subscription in subscriptions.still_signed_in(found):
        by_user[subscription.user_id].append(subscription)
    pushed = PushedNotice.objects.filter(subscription__in=found, key__in={each.key for each in waiting})
    sent = set(pushed.values_list("subscription", "key"))
    blocks = friends.blocks_by(concerned)
    return [
        (subscription, notice)
        for notice in waiting
        if not (notice.sender and (notice.user, notice.sender.pk) in blocks)
        for subscription in by_user[notice.user]
        if notice.kind not in subscription.switched_off and (subscription.pk, notice.key) not in sent
    ]


def _send(subscription: PushSubscription, notice: Notice) -> None:
    resting = f"push-rest:{providers.host_of(subscription)}"
    if clock.now_ms() < cache.get(resting, 0) or not (claim := _claim(subscription, notice)):
        return
    try:
        _EACH_KIND.spend((subscription.user_id, subscription.endpoint, notice.kind))
    except Refusal:
        return
    with translation.override(subscription.language):
        payload = notice.payload()
    database.hand_back()
    match providers.deliver(subscription, payload, seconds=notices.KEPT_SECONDS[notice.kind]):
        case Delivery.GONE:
            PushSubscription.objects.filter(pk=subscription.pk, endpoint=subscription.endpoint).delete()
        case Delivery.LATER:
            cache.set(resting, clock.now_ms() + REST_SECONDS * 1000, REST_SECONDS)
            PushedNotice.objects.filter(pk=claim.pk).delete()


def _claim(subscription: PushSubscription, notice: Notice) -> PushedNotice | None:
    """None if another worker has, or if the subscription has just ended."""
    try:
        with transaction.atomic():
            return PushedNotice.objects.create(subscription=subscription, key=notice.key, at=clock.now())
    except IntegrityError:
        return None
