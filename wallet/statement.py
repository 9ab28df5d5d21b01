"""Read a player's own ledger entries, to show or export, and close their account when it is deleted."""

from collections.abc import Iterator

from django.db.models import F, QuerySet, Subquery

from accounts.models import User
from wallet import debts, grants, ledger
from wallet.ledger import MINT, Leg
from wallet.models import Account, Cause, Entry, Grant


def entries(user: User) -> QuerySet[Entry]:
    """Holding a stake changes nobody's total, so each hand is one line: its result."""
    # Through a join, PostgreSQL could not read a page in the order of the index, and would sort them all.
    own = Entry.objects.filter(account=Subquery(Account.objects.filter(user=user).values("pk")))
    return own.exclude(transfer__cause=Cause.STAKE).select_related("transfer")


def export(user: User) -> dict[str, object]:
    balance = ledger.balance(user.pk)
    lines: Iterator[object] = (
        entries(user)
        .order_by("pk")
        .values(
            "total_after",
            amount=F("free") + F("held"),
            at=F("transfer__at"),
            cause=F("transfer__cause"),
            reference=F("transfer__reference"),
        )
        .iterator()
    )
    claims = Grant.objects.filter(user=user).exclude(address="").order_by("pk")
    return {
        "balance": balance.free,
        "held": balance.held,
        "debt": debts.of(user.pk),
        "statement": lines,
        "addresses": claims.values("day", "cause", "address").iterator(),
    }


def erase(user: User) -> None:
    """The beans return to the mint. The entries stay, under a number that no longer has a name."""
    account = ledger.lock([MINT, user.pk])[user.pk]
    if beans := account.free:
        ledger.post(
            key=f"closed:{user.pk}", cause=Cause.CLOSED, legs=[Leg(user.pk, -beans), Leg(MINT, beans)]
        )
    grants.forget_addresses(user.pk)
