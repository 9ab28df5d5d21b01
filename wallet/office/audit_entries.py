"""How the audit log words and finds its entries about beans, orders, refunds, bills and codes."""

from django.utils.translation import gettext_lazy as _

from bowang.core import money
from bowang.office import audit_search, audit_words
from wallet.office.base import channel_name
from wallet.office.hall_settings import MONEY


def _money(value: object) -> object:
    return money.decimal(value) if isinstance(value, int) else value


audit_words.ACTIONS |= {
    "adjustment.make": _("Adjusted beans"),
    "adjustment.ask": _("Proposed an adjustment"),
    "adjustment.approve": _("Approved an adjustment"),
    "adjustment.decline": _("Declined an adjustment"),
    "debt.collect": _("Collected a debt"),
    "debt.write_off": _("Wrote off a debt"),
    "order.approve": _("Approved an order"),
    "order.propose": _("Approved an order, pending a second approval"),
    "order.reject": _("Rejected an order"),
    "order.ask": _("Asked the provider about an order"),
    "order.export": _("Exported orders"),
    "bill.reconcile": _("Reconciled a bill"),
    "bill.fetch": _("Reconciled the provider's daily bill"),
    "mismatch.credit": _("Credited a missing payment"),
    "mismatch.take_back": _("Took back beans that were not paid for"),
    "mismatch.give_back": _("Gave back beans that were taken by mistake"),
    "mismatch.close": _("Closed a mismatch"),
    "codes.issue": _("Issued top-up codes"),
    "codes.approve": _("Approved top-up codes"),
    "codes.withdraw": _("Withdrew top-up codes"),
    "refund.ask": _("Asked for a refund"),
    "refund.approve": _("Approved a refund"),
    "refund.paid": _("Paid a refund back"),
    "refund.decline": _("Declined a refund"),
    "refund.query": _("Asked the provider about a refund"),
    "refund.abandon": _("Abandoned a refund"),
    "refund.seen": _("Noted a refused refund"),
}
audit_words.AUTOMATIC.add("bill.fetch")
audit_words.DETAILS |= {
    "amount": _("Amount"),
    "beans": _("Beans"),
    "channel": _("Channel"),
    "codes_alone": _("Most beans that one member of staff may issue as codes in a day"),
    "count": _("Number of codes"),
    "days": _("Days until they expire"),
    "found": _("mismatches"),
    "label": _("Name"),
    "new": _("Newly found"),
    "order": _("order"),
    "orders": _("orders"),
    "payments": _("Payments"),
    "period": _("Days checked"),
    "price": _("Price"),
    "refunds": _("refunds"),
    "right": _("Came right"),
}
audit_words.VALUES |= dict.fromkeys(("amount", "price", *MONEY), _money)
audit_words.VALUES["channel"] = channel_name
audit_search.TEXTS.add("label")
audit_search.NUMBERS.add("order")
