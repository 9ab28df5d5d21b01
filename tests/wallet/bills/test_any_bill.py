"""Properties of reading bills that are drawn at random, saved in any way, and damaged."""

import csv
import gzip
import random
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

import pytest

from tests.support import bills, costs
from tests.support.bills import Row, grid, saved, zipped
from wallet.bills import cells, days, reading
from wallet.bills.bill import Unreadable

both = pytest.mark.parametrize("channel", ["alipay", "wechat"])


def some_rows(rng):
    return [
        Row(
            f"BW270115{number}{rng.randbytes(3).hex().upper()}",
            f"42000012342027011{rng.randrange(10**10):010}7",
            rng.randint(2, 10 ** rng.randint(1, 8)),
            rng.choice(["", "", f"RF270115{number}"]),
            f"2027-01-15 {rng.randrange(24):02}:{rng.randrange(60):02}:00",
        )
        for number in range(rng.randint(1, 5))
    ]


def saved_anyhow(text, rng):
    rows = [[cell.strip("`\t") if cell.isascii() else cell for cell in row] for row in grid(text)]
    if rng.random() < 0.3:
        wide = {ord(each): ord(each) + 0xFEE0 for each in "0123456789.-:BW"}
        rows = [[cell.translate(wide) for cell in row] for row in rows]
    text = saved(
        [["一月对账"], []] * rng.randrange(2) + rows,
        delimiter=rng.choice(",;\t|"),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
    )
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-be"]))
    return rng.choice([data, gzip.compress(data), zipped({"账单.CSV": data})])


def money_in(bill):
    return [(line.order, line.transaction, line.amount, line.refund) for line in bill.lines]


@both
def test_any_bill_is_read_back_however_it_was_saved(channel):
    for rng in map(random.Random, range(60)):
        rows = some_rows(rng)
        bill = reading.read(channel, saved_anyhow(getattr(bills, channel)(*rows), rng))
        assert money_in(bill) == [row[:4] for row in rows]
        assert set(bill.lines.values()) == {date(2027, 1, 15)}


@both
def test_a_bill_that_is_cut_short_or_has_lost_a_line_is_refused_or_whole(channel):
    rows = some_rows(random.Random(5))
    text = getattr(bills, channel)(*rows)
    lines = text.splitlines(keepends=True)
    shortened = [text[:end] for end in range(0, len(text), 3)]
    for damaged in shortened + ["".join(lines[:at] + lines[at + 1 :]) for at in range(len(lines))]:
        with suppress(Unreadable):
            assert money_in(reading.read(channel, damaged.encode())) == [row[:4] for row in rows], damaged


@both
def test_any_damage_is_refused_or_keeps_the_count_of_rows(channel):
    scraps = [b"", b"\0", b'"', b",", b"\n", b"\xff", b"9" * 30, b"#", b"`", b"E+99", "²٣交易".encode()]
    for rng in map(random.Random, range(300)):
        rows = some_rows(rng)
        text = getattr(bills, channel)(*rows)
        data = rng.choice([text.encode(), text.encode(), saved_anyhow(text, rng)])
        at = rng.randrange(len(data))
        with suppress(Unreadable):
            bill = reading.read(channel, data[:at] + rng.choice(scraps) + data[at + rng.randrange(4) :])
            assert len(bill.lines) == len(rows)


def test_any_amount_is_read_back_as_a_spreadsheet_shows_it():
    rng = random.Random(1)
    for fen in (rng.randrange(10 ** rng.randint(1, 11)) for _amount in range(300)):
        grouped = f"{fen // 100:,}.{fen % 100:02}"
        european = grouped.translate(str.maketrans(",.", ".,"))
        plain = grouped.replace(",", "")
        shown = [grouped, european, f"￥{grouped}", f"({plain})", f"-{plain} 元", f"{fen / 100:.15g}"]
        assert [cells.amount(each) for each in shown] == [fen] * len(shown), shown


def test_any_day_is_read_back_as_a_spreadsheet_shows_it():
    rng = random.Random(1)
    for day in (date(2020, 1, 1) + timedelta(days=rng.randrange(9000)) for _day in range(200)):
        serial = f"{(day - date(1899, 12, 30)).days}.5"
        shown = [f"{day}", f"{day:%Y%m%d}", f"{day:%d-%b-%y}", f"{day:%B %d, %Y} 1:05 PM", serial]
        shown += [f"{day.year}/{day.month}/{day.day} 9:05", f"{day.year}年{day.month}月{day.day}日 9时05分"]
        assert [days.day(each) for each in shown] == [day] * len(shown), shown
        assert days.day(f"{day:%m/%d/%y}", "mdy") == days.day(f"{day:%d.%m.%Y}", "dmy") == day


@both
def test_no_line_can_cost_much_more_than_a_true_bill_of_its_size(channel):
    def read(text):
        with suppress(Unreadable):
            reading.read(channel, text.encode())

    write = getattr(bills, channel)
    # Some 50 KB, as each of the lines below is at most.
    ordinary = costs.usual(partial(read, write(*(Row(f"BW{n}", f"42{n}", 600) for n in range(300)))))
    short = write(Row("BW1", "421", 600))
    for unit in [
        *costs.UNITS.values(),
        "起始日期:[]",
        "起始日期:[]止日期:[",
        "#交易合计:1笔商家实收共",
        "交易,",
        ",",
        '"',
    ]:
        cell = (unit * 400)[:400]
        for line in [",".join([cell] * 40), "\n".join([cell] * 40)]:
            assert not costs.is_dear(partial(read, f"{line}\n{short}"), ordinary), unit
            assert not costs.is_dear(partial(read, f"{short}{line}\n"), ordinary), unit
