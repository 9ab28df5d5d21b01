"""Who may pay, and how much."""

from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal


def allow(*, user: User, price: int) -> None:
    """Call it in the transaction that makes the order."""
    if user.is_guest:
        raise Refusal("guest", _("Register before you recharge."), status=403)
