"""What one member of staff may not decide alone, or twice."""

from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal
from wallet.models import Order


def refuse_own(staff: User, order: Order) -> None:
    if order.user_id == staff.pk:
        raise Refusal(
            "own_order", _("This is your own order. Another member of staff must do this."), status=403
        )


def second_needed() -> Refusal:
    return Refusal("second_needed", _("Another member of staff must approve this."), status=403)


def already_decided() -> Refusal:
    return Refusal("already_decided", _("That has been decided already."), status=409)
