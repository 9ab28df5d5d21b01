"""Look up what players owe: the beans that they had spent when a payment was taken back."""

from django.db.models import QuerySet

from accounts.models import User
from wallet import ledger
from wallet.models import Account

_PREFIX = ledger.debt_account(0).removesuffix("0")


def of(user_id: int) -> int:
    """An account with a debt is flagged: it cannot pay, and its owner and staff are shown it."""
    owed = Account.objects.filter(name=ledger.debt_account(user_id)).values_list("free", flat=True).first()
    return -(owed or 0)


def debtors() -> QuerySet[User]:
    owing = Account.objects.filter(user=None, name__startswith=_PREFIX, free__lt=0)
    names = owing.values_list("name", flat=True)
    return User.objects.filter(pk__in=[int(str(name).removeprefix(_PREFIX)) for name in names])
