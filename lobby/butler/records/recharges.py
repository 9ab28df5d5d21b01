"""Answer where a player's recharge is. It tells of orders that exist, and never leads to a new one."""

import re

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, money
from lobby.butler.answers import Answer, Choice, Link, Part, Question, Topic, saying
from lobby.butler.records import owing
from lobby.butler.scene import Scene
from wallet.models import Order, Refund
from wallet.providers.offline import Offline
from wallet.recharge import shop

MOST_ORDERS = 4


def where(user: User, question: Question, scene: Scene) -> Answer:
    own = shop.records(user).order_by("-pk")
    if number := re.search(r"[a-z]{2}\d{6}[a-z0-9]+", question.text):
        orders = list(own.filter(number__iexact=number[0]))
        if not orders:
            return saying(_("You have no order with that number."))
    else:
        orders = [scene.order] if scene.order else list(own[:MOST_ORDERS])
    if not orders:
        return saying(
            _("This account has no orders. If you have paid, it may have been from another account.")
        )
    latest, *earlier = orders
    choices = [
        Choice(
            f"{_price(each)} · {each.get_status_display()} · {clock.shown(each.created_at)[5:]}",
            Topic.RECHARGE,
            each.number,
        )
        for each in earlier
    ]
    debt = [Part([line]) for line in owing.debt(user)]
    return Answer([_account(latest), *debt], choices, _("Or do you mean an earlier order?"), order=latest.pk)


def _account(order: Order) -> Part:
    refunds = [_refund(each, order.currency) for each in shop.returned(order)]
    return Part(
        [*_standing(order), *refunds],
        f"{_price(order)} · {order.get_status_display()}",
        f"{order.number} · {clock.shown(order.created_at)}",
        links=[Link(_("Your order"), reverse("order", args=[order.number]))],
    )


def _standing(order: Order) -> list[str]:
    if order.credited_at:
        values = {"beans": f"{order.beans:,}", "time": clock.shown(order.credited_at)}
        return [_("Its %(beans)s beans were added to your balance at %(time)s.") % values]
    if order.status != Order.Status.PENDING:
        return [
            _("No payment was confirmed for it, so it brought no beans."),
            *filter(None, [order.note]),
            shop.outlook(order),
        ]
    if outlook := shop.outlook(order):
        return [outlook]
    if order.channel == Offline.id:
        lines = [
            _("Staff confirm an offline transfer by hand. If you have paid, the beans arrive when they do.")
        ]
    else:
        lines = [
            _("The provider has not confirmed a payment. If you have paid, the beans arrive when it does.")
        ]
    if order.expires_at > clock.now():
        lines.append(
            _("Unpaid, it lapses at %(time)s and costs nothing.") % {"time": clock.shown(order.expires_at)}
        )
    return lines


def _refund(refund: shop.Returned, currency: str) -> str:
    if refund.status == Refund.Status.FAILED:
        text = _("A return of %(amount)s did not go through, so the payment and its beans stand.")
    elif refund.is_chargeback:
        text = _("%(amount)s was reversed at the provider, which took back %(beans)s beans.")
    elif refund.status == Refund.Status.DONE:
        text = _("%(amount)s has been refunded, for %(beans)s beans.")
    else:
        text = _("A refund of %(amount)s is under way, for %(beans)s beans.")
    return text % {"amount": money.shown(refund.amount, currency), "beans": f"{refund.beans:,}"}


def _price(order: Order) -> str:
    return money.shown(order.price, order.currency) if order.price else _("Free gift")
