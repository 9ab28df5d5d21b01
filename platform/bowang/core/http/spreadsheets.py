"""CSV downloads for any page. Excel opens them with their Chinese intact, and runs no formula."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal

from django.http import HttpResponse

Cell = str | int | Decimal | None


def download(name: str, heading: Sequence[str], rows: Iterable[Iterable[Cell]]) -> HttpResponse:
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    writer = csv.writer(response, quoting=csv.QUOTE_ALL)
    writer.writerow(heading)
    writer.writerows(map(_inert, row) for row in rows)
    return response


def _inert(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    plain = unicodedata.normalize("NFKC", cell).strip()
    if plain.startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    # Excel would round a long transaction id. A tab keeps it text, as in Alipay's own bills.
    return f"{cell}\t" if plain.isdigit() else cell
