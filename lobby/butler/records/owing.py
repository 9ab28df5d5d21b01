"""The beans that a player cannot use: those held for a hand, and any debt. Answers about beans add these."""

from django.utils.translation import gettext as _

from accounts.models import User
from wallet import debts, ledger


def held(user: User) -> list[str]:
    beans = ledger.balance(user.pk)
    text = _(
        "%(held)s of your beans are held for a hand or match, so %(free)s are free to use. "
        "When it is settled they come back, less anything that you lost in it."
    )
    return [text % {"held": f"{beans.held:,}", "free": f"{beans.free:,}"}] if beans.held else []


def debt(user: User) -> list[str]:
    owed = debts.of(user.pk)
    text = _(
        "You owe %(beans)s beans, which were already spent when a payment was taken back. "
        "Staff may collect them from your balance, and until then you cannot recharge."
    )
    return [text % {"beans": f"{owed:,}"}] if owed else []
