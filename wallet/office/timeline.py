"""A player's ledger entries and orders, as events of the timeline on their page."""

from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.office import timeline
from accounts.office.timeline import Event
from bowang.core import money
from bowang.office import links
from wallet import statement
from wallet.models import Entry, Order


def _entry(request: HttpRequest, row: Entry) -> Event:
    left = gettext("Balance: %(beans)s") % {"beans": f"{row.total_after:,}"}
    return Event(row.transfer.at, row.transfer.get_cause_display(), left, row.amount)


def _order(request: HttpRequest, row: Order) -> Event:
    title = f"{row.pack} · {money.shown(row.price, row.currency)}"
    detail = f"{row.get_status_display()} · {row.number}"
    return Event(row.created_at, title, detail, url=links.url_if_allowed(request, Order, row.pk))


timeline.SOURCES.add(30, timeline.Source("beans", _("Beans"), statement.entries, _entry))
timeline.SOURCES.add(
    50, timeline.Source("orders", _("orders"), lambda user: Order.objects.filter(user=user), _order)
)
