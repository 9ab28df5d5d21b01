"""Give or take a player's beans, and collect or write off their debts. The back-office calls these."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import deletion, refusals
from accounts.models import User
from bowang.core import clock, hooks, journal
from bowang.core.errors import Refusal
from bowang.core.realtime import push
from wallet import allowance, debts, ledger, second_person
from wallet.ledger import MINT, Leg
from wallet.models import Adjustment, Cause

Status = Adjustment.Status


def ask(
    *, staff: User, player: User, key: UUID, beans: int, reason: str, is_write_off: bool = False
) -> Adjustment:
    """Past the threshold it waits for a second member of staff, and moves nothing until then."""
    with _books(staff, player.pk):
        if earlier := Adjustment.objects.filter(key=key).first():
            if (earlier.user_id, earlier.beans, earlier.is_write_off) != (player.pk, beans, is_write_off):
                raise Refusal("form_used", _("This form was sent before. Open it afresh."), status=409)
            return earlier
        adjustment = Adjustment(
            key=key,
            user=player,
            beans=beans,
            is_write_off=is_write_off,
            reason=reason,
            status=Status.DONE if _may_act_alone(staff, player, beans) else Status.PROPOSED,
            asked_by=staff,
            created_at=clock.now(),
        )
        _check(adjustment)
        adjustment.save()
        if adjustment.status == Status.DONE:
            _post(adjustment)
            _log(staff, "debt.write_off" if is_write_off else "adjustment.make", adjustment)
        else:
            _log(staff, "adjustment.ask", adjustment)
    return adjustment


def review(*, staff: User, adjustment: Adjustment, approve: bool) -> None:
    """Whoever asked may withdraw an adjustment, but not approve it."""
    with _books(staff, adjustment.user_id):
        adjustment.refresh_from_db()
        is_made = adjustment.approved_by_id == staff.pk if approve else adjustment.status == Status.DECLINED
        if is_made:
            return
        if adjustment.status != Status.PROPOSED:
            raise second_person.already_decided()
        if not approve:
            adjustment.status = Status.DECLINED
        else:
            second_person.require_second(staff, adjustment.asked_by_id)
            _check(adjustment)
            _post(adjustment)
            adjustment.status, adjustment.approved_by = Status.DONE, staff
        adjustment.save(update_fields=["status", "approved_by"])
        _log(staff, "adjustment.approve" if approve else "adjustment.decline", adjustment)


def collect_debt(*, staff: User, player: User, key: UUID) -> None:
    """As much of it as the player has free."""
    with _books(staff, player.pk):
        beans = min(debts.of(player.pk), ledger.balance(player.pk).free)
        if beans <= 0:
            raise Refusal("nothing_to_collect", _("There is nothing to collect."), status=409)
        legs = [Leg(player.pk, -beans), Leg(ledger.debt_account(player.pk), beans)]
        if ledger.post(key=f"collect:{key}", cause=Cause.CHARGEBACK, legs=legs):
            journal.record(staff, "debt.collect", player, player=player.pk, beans=beans)
            push.nudge(player.pk)


def export(user: User) -> Iterator[object]:
    made = Adjustment.objects.filter(user=user, status=Status.DONE).order_by("pk")
    return made.values("created_at", "beans", "is_write_off", "reason").iterator()


def erase(user: User) -> None:
    """The rows stay, as the ledger's do. Nothing may be given to an account that has gone."""
    waiting = Adjustment.objects.filter(user=user, status=Status.PROPOSED, is_write_off=False)
    waiting.update(status=Status.DECLINED)


@contextmanager
def _books(staff: User, user_id: int) -> Iterator[None]:
    """Every adjustment queues on the mint, so two at once cannot both slip under the threshold."""
    if staff.pk == user_id:
        raise refusals.own_account()
    hooks.balance_needed(user_id)
    with transaction.atomic():
        ledger.lock([MINT, ledger.debt_account(user_id), user_id])
        yield


def _may_act_alone(staff: User, player: User, beans: int) -> bool:
    return abs(beans) <= min(allowance.left_to_staff(staff), allowance.left_to_player(player))


def _check(adjustment: Adjustment) -> None:
    user_id = adjustment.user_id
    if not adjustment.beans:
        raise Refusal("bad_amount", _("Enter a number other than zero."))
    if adjustment.beans > 0 and not adjustment.is_write_off:
        ledger.refuse_bots([user_id])
    if adjustment.is_write_off:
        if not 0 < adjustment.beans <= (debt := debts.of(user_id)):
            raise Refusal("bad_amount", _("The debt is %(beans)s beans.") % {"beans": f"{debt:,}"})
    elif deletion.has_happened(user_id):
        raise refusals.deleted()
    elif (free := ledger.balance(user_id).free) + adjustment.beans < 0:
        message = _("The player has only %(beans)s beans free.") % {"beans": f"{free:,}"}
        raise Refusal("beans_spent", message, status=409)


def _post(adjustment: Adjustment) -> None:
    user_id = adjustment.user_id
    target = ledger.debt_account(user_id) if adjustment.is_write_off else user_id
    legs = [Leg(MINT, -adjustment.beans), Leg(target, adjustment.beans)]
    ledger.post(key=f"adjustment:{adjustment.pk}", cause=Cause.ADJUSTMENT, legs=legs)
    push.nudge(user_id)


def _log(staff: User, action: str, adjustment: Adjustment) -> None:
    details = {"beans": adjustment.beans, "reason": adjustment.reason}
    journal.record(staff, action, adjustment, player=adjustment.user_id, **details)
