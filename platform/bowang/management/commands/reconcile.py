"""`bowang reconcile`: compare a payment provider's bill with the orders."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from django.db import connection

from bowang.core import clock, money, text
from bowang.core.errors import Refusal
from bowang.management.base import HallCommand
from bowang.server import startup
from wallet.bills import cells, days, reading, sheets
from wallet.bills.bill import Bill, Line
from wallet.bills.layouts import LAYOUTS
from wallet.recharge import reconciliation
from wallet.recharge.books import Books, Kind
from wallet.recharge.reconciliation import Report

_KEYS = {
    Kind.MISSING_HERE: "missing_here",
    Kind.MISSING_THERE: "missing_there",
    Kind.AMOUNT: "different_amount",
    Kind.MERCHANT: "other_merchant",
    Kind.TWICE: "paid_twice",
    Kind.TAKEN_BACK: "taken_back",
}


def day(typed: str) -> date:
    if not (found := days.day(cells.plain(typed))):
        raise ArgumentTypeError("write a date as 2026-01-31")
    return found


class Command(HallCommand):
    help = "Compare a provider's bill with the orders. Changes no order or bean; safe while the hall runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("provider", type=text.folded, choices=[*LAYOUTS, "stripe"])
        parser.add_argument("file", nargs="?", type=Path, help="the trade bill; Stripe needs none")
        parser.add_argument("--from", dest="first", type=day, metavar="DAY", help="for Stripe; default: --to")
        parser.add_argument("--to", dest="last", type=day, metavar="DAY", help="included; default: yesterday")
        parser.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        try:
            bill = _bill(options["provider"], options["file"], options["first"], options["last"])
        except Refusal as refusal:
            sys.exit(f"bowang: {refusal.message}")
        startup.reach_database()
        if has_hall := bool(connection.introspection.table_names()):
            startup.require_hall()
            report = reconciliation.reconcile(bill)
        else:
            report = Report(bill, reconciliation.compare(bill, Books(bill.channel)))
        self.stdout.write(json.dumps(_summary(report)) if as_json else "\n".join(_prose(report, has_hall)))


def _bill(provider: str, file: Path | None, first: date | None, last: date | None) -> Bill:
    if provider not in LAYOUTS:
        if file:
            raise Refusal("usage", "Stripe is read by its API: give --from and --to, not a file.")
        last = last or clock.today() - timedelta(days=1)
        return reconciliation.fetch(channel=provider, first=first or last, last=last)
    if first or last or not file:
        raise Refusal("usage", f"For {provider}, give the bill's file and no dates.")
    try:
        with file.open("rb") as opened:
            return reading.read(provider, opened.read(sheets.MOST_BYTES + 1))
    except OSError as error:
        raise Refusal("no_file", f"cannot read {str(file)!r} ({error.strerror}).") from None


def _summary(report: Report) -> dict[str, object]:
    bill = report.bill

    def numbers(kind: Kind, *, of_refunds: bool) -> list[str]:
        lines = [line for each, line in report.findings if each == kind and bool(line.refund) == of_refunds]
        return list(dict.fromkeys(line.refund or line.order for line in lines))

    return {
        "provider": bill.channel,
        "from": bill.period and bill.period.first.isoformat(),
        "to": bill.period and bill.period.last.isoformat(),
        "payments": len(bill.payments),
        "paid": sum(line.amount for line in bill.payments),
        "paid_by_currency": _by_currency(bill.payments),
        "refunds": len(bill.refunds),
        "refunded": sum(line.amount for line in bill.refunds),
        **{key: numbers(kind, of_refunds=False) for kind, key in _KEYS.items()},
        **{
            f"refunds_{_KEYS[kind]}": numbers(kind, of_refunds=True)
            for kind in (Kind.MISSING_HERE, Kind.MISSING_THERE, Kind.AMOUNT)
        },
    }


def _prose(report: Report, has_hall: bool) -> Iterator[str]:
    bill = report.bill
    if bill.period:
        yield f"{bill.channel}, {bill.period.first} to {bill.period.last}"
    for name, lines in (("Payments", bill.payments), ("Refunds", bill.refunds)):
        sums = [money.shown(amount, currency) for currency, amount in _by_currency(lines).items()]
        yield ", ".join([f"{name}: {len(lines):,}", *sums])
    for kind, line in report.findings:
        what = f"refund {line.refund} of {line.order}" if line.refund else line.order
        yield f"{kind.label}: {what}, {money.shown(line.amount, line.currency)}"
    if has_hall:
        yield f"Mismatches: {len(report.findings):,} ({report.new:,} new)"
        yield f"Since come right: {report.came_right:,}"
    else:
        yield "There is no hall here yet, so nothing was recorded. Is BOWANG_HOME right?"


def _by_currency(lines: list[Line]) -> dict[str, int]:
    sums: Counter[str] = Counter()
    for line in lines:
        sums[line.currency] += line.amount
    return dict(sums)
