"""List the refunds that a provider refused or holds up, and query, abandon or close them for staff."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import journal
from bowang.core.errors import Refusal
from wallet import second_person
from wallet.models import Refund
from wallet.providers.registry import PROVIDERS
from wallet.recharge import notices, polling, refunds

Status = Refund.Status


def refused() -> QuerySet[Refund]:
    """The player has their beans again, and is still waiting for their money."""
    return Refund.objects.filter(needs_attention=True, status=Status.FAILED)


def held_up() -> QuerySet[Refund]:
    return Refund.objects.filter(needs_attention=True, status=Status.PENDING)


def is_with_provider(refund: Refund) -> bool:
    return refund.status == Status.PENDING and PROVIDERS[refund.order.channel].is_remote


def is_refused(refund: Refund) -> bool:
    return refund.needs_attention and refund.status == Status.FAILED


def ask(*, staff: User, refund: Refund) -> bool:
    """Whether the provider knows the refund. This never makes it."""
    order = refund.order
    if not is_with_provider(refund):
        raise second_person.already_decided()
    journal.record(staff, "refund.query", order, player=order.user_id, amount=refund.amount)
    with polling.answer_needed():
        news = PROVIDERS[order.channel].find_refund(refund)
    if news:
        notices.learn(order.channel, news)
        refund.refresh_from_db()
    return bool(news)


def abandon(*, staff: User, refund: Refund, reason: str) -> None:
    """Only on the provider's word that no money has gone, or the player would have both."""
    second_person.refuse_own(staff, refund.order)
    if ask(staff=staff, refund=refund):
        message = _("The provider has this refund, so it cannot be abandoned. It is now: %(status)s.")
        raise Refusal("refund_made", message % {"status": refund.get_status_display()}, status=409)
    refunds.abandon(staff=staff, refund=refund, reason=reason)


@transaction.atomic
def acknowledge(*, staff: User, refund: Refund, note: str) -> None:
    second_person.refuse_own(staff, refund.order)
    if not refused().filter(pk=refund.pk).update(needs_attention=False):
        raise second_person.already_decided()
    journal.record(staff, "refund.seen", refund.order, player=refund.order.user_id, note=note)
