"""Unpack and decode a file into rows of text. Its kind is told by its contents, not its name."""

import csv
import gzip
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice

import charset_normalizer
from django.utils.translation import gettext as _

from wallet.bills.bill import Unreadable

MOST_MEGABYTES = 32
"""Of a file, and of all that it unpacks to."""
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 100_000
MOST_COLUMNS = 100
_MOST_MEMBERS = 100
_LONGEST_LINE = 200_000
_DEEPEST = 2

_ENCODINGS = ["utf_8", "gb18030", "cp950", "utf_16", "utf_16_le", "utf_16_be"]
_TRANSACTION_NUMBER = re.compile(rb"(?:[0-9]\0?){24}")
_IN_EVERY_BILL = "交易"

Row = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


class Unpacker:
    """Counts bytes and rows across all the parts of one file."""

    def __init__(self) -> None:
        self.bytes_left = MOST_BYTES
        self.rows_left = MOST_ROWS
        self.met_ambiguous_text = False

    def sheets(self, data: bytes, depth: int = 0) -> Iterator[list[Row]]:
        if len(data) > MOST_BYTES:
            raise too_large()
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise Unreadable(
                _("This is an old .xls workbook, or one with a password. Save it as plain .xlsx.")
            )
        if not data.startswith((b"PK", b"\x1f\x8b")):
            yield self._rows(_text_rows(self._decoded(data)))
        elif depth > _DEEPEST:
            raise Unreadable(_("This file has archives within archives. Unpack it first."))
        elif data.startswith(b"PK"):
            yield from self._zip(data, depth)
        else:
            with _damage_explained():
                inner = gzip.GzipFile(fileobj=io.BytesIO(data)).read(self.bytes_left + 1)
            self._spend(len(inner))
            yield from self.sheets(inner, depth + 1)

    def _decoded(self, data: bytes) -> str:
        # The library sees the file as far as its first trade, in whole UTF-16 units: one broken character in
        # a product's name would rule out the right encoding. Columns of figures always strike it as messy.
        first_trade = _TRANSACTION_NUMBER.search(data)
        opening = data[: first_trade.end() // 2 * 2] if first_trade else data
        readings = charset_normalizer.from_bytes(
            opening, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
        )
        best = readings.best()
        text = data.decode(best.encoding, errors="replace") if best else ""
        self.met_ambiguous_text |= len(readings) != 1 and _IN_EVERY_BILL not in text
        return text.lstrip("\ufeff").rstrip("\0\x1a")

    def _zip(self, data: bytes, depth: int) -> Iterator[list[Row]]:
        members = self._members(data)
        if "xl/workbook.xml" in members:
            yield from self._workbook(members)
            return
        for name, inner in members.items():
            if not name.startswith("__MACOSX/") and name.lower().endswith(
                (".csv", ".txt", ".xlsx", ".zip", ".gz")
            ):
                yield from self.sheets(inner, depth + 1)

    def _members(self, data: bytes) -> dict[str, bytes]:
        with _damage_explained(), zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if len(entries) > _MOST_MEMBERS:
                raise Unreadable(_("An archive may hold %(most)s files.") % {"most": _MOST_MEMBERS})
            if any(entry.flag_bits & 1 for entry in entries):
                raise Unreadable(_("This ZIP has a password. Unpack it, and use the file inside."))
            # Python puts no bound on what the other methods unpack in one step.
            if any(
                entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries
            ):
                raise Unreadable(
                    _("This ZIP is packed in an unusual way. Unpack it, and use the file inside.")
                )
            self._spend(sum(entry.file_size for entry in entries))
            # A stated size may be a lie, so nothing past it is read.
            return {entry.filename: archive.open(entry).read(entry.file_size + 1) for entry in entries}

    def _workbook(self, members: dict[str, bytes]) -> list[list[Row]]:
        import openpyxl  # Slow to import, and seldom needed. It parses with defusedxml.

        measured = io.BytesIO()
        with zipfile.ZipFile(measured, "w") as archive:
            for name, inner in members.items():
                archive.writestr(name, inner)
        with _damage_explained(), warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(measured, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                sheets = []
                for sheet in book.worksheets:
                    sheet.reset_dimensions()
                    values = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                    sheets.append(self._rows([_as_text(value) for value in row] for row in values))
                return sheets

    def _rows(self, rows: Iterable[list[str]]) -> list[Row]:
        kept = []
        for number, cells in enumerate(rows, 1):
            self.rows_left -= 1
            if self.rows_left < 0:
                raise Unreadable(_("A bill may have %(most)s rows.") % {"most": f"{MOST_ROWS:,}"})
            del cells[MOST_COLUMNS:]
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                kept.append((number, cells))
        return kept

    def _spend(self, size: int) -> None:
        self.bytes_left -= size
        if self.bytes_left < 0:
            raise too_large()


def too_large() -> Unreadable:
    return Unreadable(_("A bill may be %(most)s MB, packed or unpacked.") % {"most": MOST_MEGABYTES})


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # zipfile, zlib and openpyxl raise nearly every kind for a broken file.
        raise Unreadable(_("This file is damaged or incomplete. Download it again.")) from error


def _as_text(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.15g}"  # All that Excel keeps. A longer number comes out with an exponent.
    return "" if value is None else str(value)


def _text_rows(text: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    opening = [line[:4096] for line in islice(lines, 100) if _IN_EVERY_BILL in line]
    if not opening:
        return
    lines.seek(0)
    separator = max(",;\t|", key=lambda each: max(_headings(line, each) for line in opening))
    reader = csv.reader(_bounded(lines), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise Unreadable(
            _("A cell is too long, or a quotation mark is not closed."), reader.line_num
        ) from None


def _bounded(lines: Iterable[str]) -> Iterator[str]:
    """A line is split in one step, in which nothing else runs."""
    for line in lines:
        if len(line) > _LONGEST_LINE:
            raise csv.Error
        yield line


def _headings(line: str, separator: str) -> int:
    return sum(bool(re.search("[一-鿿]", cell)) for cell in line.split(separator))
