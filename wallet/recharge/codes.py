"""Issue and redeem top-up codes. Once their issuer has saved them, only their hashes are kept."""

import hashlib
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from accounts import deletion, unsaved
from accounts.models import User
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit, guessing
from bowang.core.models import Policy
from wallet import allowance, ledger, second_person
from wallet.models import Code, CodeBatch, Order
from wallet.providers.codes import Codes
from wallet.providers.contract import Payment
from wallet.recharge import orders, safeguards

Status = CodeBatch.Status

LONGEST_TYPED = 100
# Sixteen of these are 77 bits, too many to search for even with the hashes in hand.
_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("oilzsbu", "011258v", "_.·−ー")
_ACCOUNT_GUESSES = Limit("code-by-account", most=10, seconds=3600)
_ADDRESS_GUESSES = Limit("code-by-address", most=50, seconds=3600)


@transaction.atomic
def issue(
    *, staff: User, label: str, beans: int, price: int, count: int, days: int
) -> tuple[CodeBatch, list[str]]:
    """Past the threshold, the codes work only once somebody else approves."""
    deletion.hold_off(staff)
    now, policy = clock.now(), Policy.current()
    ledger.lock([ledger.MINT])
    alone = beans * count <= allowance.left_to_staff(staff)
    try:
        batch = CodeBatch.objects.create(
            label=label,
            beans=beans,
            price=price,
            currency=policy.currency,
            count=count,
            status=Status.ISSUED if alone else Status.PROPOSED,
            issued_by=staff,
            created_at=now,
            expires_at=now + timedelta(days=days),
        )
    except IntegrityError:
        raise Refusal(
            "label_taken", _("A batch with that name has been issued already."), status=409
        ) from None
    codes = [_new_code() for _code in range(count)]
    Code.objects.bulk_create(Code(batch=batch, digest=_digest(code)) for code in codes)
    unsaved.keep(owner=staff, kind=unsaved.Kind.TOP_UP_CODES, subject=batch.pk, codes=codes)
    journal.record(staff, "codes.issue", batch, label=label, beans=beans, price=price, count=count, days=days)
    return batch, codes


@transaction.atomic
def approve(*, staff: User, batch: CodeBatch) -> None:
    second_person.require_second(staff, batch.issued_by_id)
    if CodeBatch.objects.filter(pk=batch.pk, status=Status.ISSUED, approved_by=staff).exists():
        return
    proposed = CodeBatch.objects.filter(pk=batch.pk, status=Status.PROPOSED)
    if not proposed.update(status=Status.ISSUED, approved_by=staff):
        raise second_person.already_decided()
    journal.record(staff, "codes.approve", batch)


@transaction.atomic
def withdraw(*, staff: User, batch: CodeBatch) -> None:
    """Codes that were redeemed stay redeemed."""
    standing = CodeBatch.objects.filter(pk=batch.pk).exclude(status=Status.WITHDRAWN)
    if standing.update(status=Status.WITHDRAWN):
        unsaved.discard(unsaved.Kind.TOP_UP_CODES, batch.pk)
        journal.record(staff, "codes.withdraw", batch)


def redeem(*, user: User, typed: str, address: str) -> Order:
    """Entering one's own code again gives the same order."""
    ledger.refuse_bots([user.pk])
    with guessing((_ACCOUNT_GUESSES, user.pk), (_ADDRESS_GUESSES, address)):
        known = Code.objects.filter(digest=_digest(typed)).first() if len(typed) <= LONGEST_TYPED else None
        if known is None:
            raise Refusal("wrong_code", _("That is not a top-up code. Please check it and try again."))
    with transaction.atomic():
        deletion.hold_off(user)
        code = _lock(known)
        if code.order is None:
            return _use(code, user)
    if code.order.user_id != user.pk:
        raise _used()
    return code.order


def _use(code: Code, user: User) -> Order:
    batch, now = code.batch, clock.now()
    if batch.expires_at <= now:
        raise Refusal("code_expired", _("That code has expired."), status=409)
    if batch.status != Status.ISSUED:
        raise Refusal(
            "code_not_live", _("That code is not in use. Please ask whoever gave it to you."), status=409
        )
    if user.pk in (batch.issued_by_id, batch.approved_by_id):
        raise Refusal("own_code", _("You cannot redeem a code that you issued or approved."), status=403)
    if allowance.counts(batch) and batch.beans > allowance.left_to_player(user):
        message = _("You have been given as many beans as one day allows. Please use this code tomorrow.")
        raise Refusal("code_must_wait", message, status=409)
    if batch.price:
        safeguards.allow(user=user, price=batch.price)
    code.order = order = Order.objects.create(
        number=orders.new_number("BW"),
        user=user,
        channel=Codes.id,
        pack=batch.label,
        beans=batch.beans,
        price=batch.price,
        currency=batch.currency,
        created_at=now,
        expires_at=now,
    )
    payment = Payment(order.number, str(code), order.merchant, order.price, order.currency)
    if not orders.credit(channel=Codes.id, payment=payment):
        raise _used()
    code.save(update_fields=["order"])
    order.refresh_from_db()
    return order


def _lock(code: Code) -> Code:
    return Code.objects.select_for_update().get(pk=code.pk)


def _new_code() -> str:
    return "-".join(get_random_string(4, _ALPHABET) for _group in range(4))


def _digest(code: str) -> str:
    return hashlib.sha256(text.code(code).translate(_LOOK_ALIKES).encode()).hexdigest()


def _used() -> Refusal:
    return Refusal("code_used", _("That code has been used."), status=409)
