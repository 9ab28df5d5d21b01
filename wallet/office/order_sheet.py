"""Write orders as a spreadsheet, for the Export button of the list of orders."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from bowang.core import money
from bowang.core.http import spreadsheets
from wallet.models import Order
from wallet.office.base import channel_name

_EXPORTED = ["number", "status", "channel", "pack", "beans", "price", "returned", "currency"]
_EXPORTED += ["transaction", "payer_note", "note", "created_at", "paid_at"]


def download(orders: Iterable[Order]) -> HttpResponse:
    return spreadsheets.download("orders", _heading(), map(_cells, orders))


def _heading() -> list[str]:
    names = {field.name: field.verbose_name for field in Order._meta.fields}
    return [str(name) for name in (*(names[field] for field in _EXPORTED), _("Player number"), _("Nickname"))]


def _cells(order: Order) -> Iterator[spreadsheets.Cell]:
    shown: dict[str, spreadsheets.Cell] = {
        "status": order.get_status_display(),
        "channel": str(channel_name(order.channel)),
        "price": Decimal(money.decimal(order.price)),
        "returned": Decimal(money.decimal(order.returned)),
    }
    for field in _EXPORTED:
        value = shown.get(field, getattr(order, field))
        yield f"{timezone.localtime(value):%Y-%m-%d %H:%M:%S}" if isinstance(value, datetime) else value
    yield from (order.user_id, order.user.nickname)
