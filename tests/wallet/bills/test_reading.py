import csv
import gzip
import re
from datetime import date, datetime

import pytest

from tests.support import bills
from tests.support.bills import Row, grid, saved, workbook, zipped
from wallet.bills import cells, reading, sheets
from wallet.bills.bill import Period, Unreadable

ROWS = [
    Row("BW270115A1", "4200001234202701151234567891", 6_00, time="2027-01-15 00:00:05"),
    Row("BW270115B2", "4200001234202701151234567892", 1234_50, time="2027-01-15 23:59:59"),
    Row("BW270115A1", "4200001234202701151234567891", 2_50, "RF270115C3"),
]
DAY = date(2027, 1, 15)
AMOUNT = r"-?[0-9]+\.[0-9]{2}"
TIME = r"2027-01-15 (\S+)"
SUMMARY = "#支付宝业务汇总查询\n门店编号,门店名称,交易订单总笔数,订单金额（元）\n合计,,2,6.00\n"

both = pytest.mark.parametrize("channel", ["alipay", "wechat"])


def bill(channel, rows=ROWS):
    return getattr(bills, channel)(*rows)


def bare(text):
    return [[cell.strip("`\t") for cell in row] for row in grid(text)]


def rewritten(rows, pattern, change):
    return [
        [change(found) if (found := re.fullmatch(pattern, cell)) else cell for cell in row] for row in rows
    ]


def amounts(change, **dialect):
    return lambda text: saved(rewritten(bare(text), AMOUNT, lambda found: change(float(found[0]))), **dialect)


def times(template):
    return lambda text: saved(rewritten(bare(text), TIME, lambda found: found.expand(template)))


def typed_cells(text):
    rows = [
        [datetime.fromisoformat(cell) if re.fullmatch(TIME, str(cell)) else cell for cell in row]
        for row in rewritten(bare(text), AMOUNT, lambda found: float(found[0]))
    ]
    return workbook(rows)


def with_gbk_names(text):
    data = zipped({"1_SSSSSSSS(TTTT).csv": SUMMARY.encode("gbk"), "1_SSSSSSSS.csv": text.encode("gbk")})
    return data.replace(b"SSSSSSSS", "业务明细".encode("gbk")).replace(b"TTTT", "汇总".encode("gbk"))


CHANGES = {
    "as it came": str,
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding, "replace")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "gbk", "gb18030", "big5")
    },
    "half a character in a name": lambda text: text.encode("gbk").replace("豆子".encode("gbk"), b"\xb6 "),
    "utf-16 with an end-of-file mark": lambda text: text.encode("utf-16-le") + b"\x1a",
    "a note in another encoding": lambda text: text.encode() + "已核对\n".encode("gbk"),
    "zip with a note in no encoding": lambda text: zipped({"a.csv": text, "readme.txt": b"\xff\x80\xff"}),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "semicolons": lambda text: "sep=;\n" + saved(grid(text), delimiter=";"),
    "unicode text": lambda text: saved(grid(text), delimiter="\t").encode("utf-16"),
    "quoted": lambda text: saved(grid(text), quoting=csv.QUOTE_ALL),
    "title and blank rows": lambda text: "一月交易对账, 已核\n\n" + text.replace("\n", "\n,,,\n\n"),
    "a row of sums": lambda text: text + "," * 11 + "1238.00,1237.99,0.03,合计\n",
    "padded": lambda text: saved(row + [""] * (30 - len(row)) for row in grid(text)),
    "reordered": lambda text: saved(row[::-1] for row in grid(text)),
    "extra column": lambda text: saved([str(number), *row] for number, row in enumerate(grid(text))),
    "comma in a name": lambda text: text.replace("`豆子", "`豆子,一袋").replace(",豆子,", ',"豆子,一袋",'),
    "bare": lambda text: saved(bare(text)),
    "full-width": lambda text: text.translate({ord(each): ord(each) + 0xFEE0 for each in "0123456789.BW"}),
    "currency": amounts(lambda yuan: f"¥{yuan:,.2f}"),
    "no zeros": amounts(lambda yuan: f"{yuan:g}"),
    "decimal comma": amounts(lambda yuan: f"{yuan:.2f}".replace(".", ","), delimiter=";"),
    "slashes": times(r"2027/1/15 \1"),
    "american": times(r"1/15/27 \1"),
    "european": times(r"15.01.2027 \1"),
    "chinese date": times("2027年1月15日 下午4:00"),
    "month name": times("15-Jan-27"),
    "serial": times("46402.6667"),
    "xlsx": lambda text: workbook(grid(text)),
    "xlsx with numbers and dates": typed_cells,
    "zip": with_gbk_names,
    "gzip": lambda text: gzip.compress(text.encode()),
}


def read(channel, data):
    return reading.read(channel, data if isinstance(data, bytes) else data.encode())


def refusal(channel, data):
    with pytest.raises(Unreadable) as caught:
        read(channel, data)
    return caught.value.message


@both
@pytest.mark.parametrize("change", CHANGES)
def test_a_bill_reads_the_same_after_what_people_and_excel_do(channel, change):
    found = read(channel, CHANGES[change](bill(channel)))
    assert [(each.order, each.transaction, each.amount, each.refund) for each in found.lines] == [
        row[:4] for row in ROWS
    ]
    assert found.period == Period(DAY, DAY)


@both
@pytest.mark.parametrize("rounded", ["4.2E+27", "4,20001E+27", "4200001234202700000000000000"])
def test_a_rounded_order_number_is_refused_and_a_rounded_transaction_is_dropped(channel, rounded):
    text = saved(bare(bill(channel)), delimiter=";")
    message = refusal(channel, text.replace(ROWS[1].order, rounded))
    assert message.startswith(f"Row {3 if channel == 'wechat' else 7}: Excel has rounded 商户订单号")
    assert read(channel, text.replace(ROWS[1].transaction, rounded)).payments[1].transaction == ""


def test_a_long_number_in_a_numeric_cell_is_rounded():
    rows = rewritten(bare(bill("wechat")), ROWS[1].order, lambda _found: 2027011512345678)
    assert "Excel has rounded" in refusal("wechat", workbook(rows))


def test_an_order_number_may_really_end_in_a_nought():
    rows = [Row("2027011512345670", "1", 100), Row("2027011512345671", "2", 100)]
    assert read("wechat", bill("wechat", rows[:1])).payments[0].order == rows[0].order
    assert read("wechat", saved(bare(bill("wechat", rows)))).payments[0].order == rows[0].order


@both
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda text: re.sub(".*BW270115B2.*\n", "", text),
            "Row .*: The totals say [23], but the rows come to",
        ),
        (
            lambda text: text.replace("1234.50,", "1.50,", 1).replace("1234.49", "1.49"),
            "Row .*: The totals say",
        ),
        (
            lambda text: text[: text.index("\n", text.index("BW270115B2"))],
            "Row [37]: The totals .* are missing",
        ),
        (lambda text: re.sub("(.*BW270115B2.*\n)", r"\1\1", text), "Row [48]: .* duplicate of row [37]"),
        (
            lambda text: text.replace("`REFUND", "`其他").replace(",退款\t", ",其他"),
            "Row [48]: .*“其他” is neither",
        ),
        (lambda text: text.replace("1234.50", "1.234"), "Row [37]: 订单金额 “1.234” is not an amount"),
        (lambda text: text.replace("2027-01-15 23:59:59", "59:59.0"), "Row [37]: “59:59.0” is not a date"),
        (lambda text: text.replace("商户订单号", "单号"), "Row [15]: There is no column 商户订单号"),
        (lambda text: text.encode("ascii", "replace"), "No heading"),
        (lambda text: b"", "No heading"),
        (lambda text: "一月对账\n".encode("gbk") + text.encode(), "This file's encoding is ambiguous"),
        (lambda text: SUMMARY.encode("gbk"), "This is Alipay's summary"),
        (lambda text: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"This is an old \.xls"),
        (lambda text: zipped({"a.csv": text})[:-30], "This file is damaged"),
        (lambda text: gzip.compress(text.encode())[:-30], "This file is damaged"),
        (lambda text: zipped({"xl/workbook.xml": text}), "This file is damaged"),
        (lambda text: zipped({"a.csv": text, "b.csv": text}), "This file holds several bills"),
        (
            lambda text: re.sub(b"(?s)(PK\1\2....).", b"\\1\1", zipped({"a.csv": text})),
            "This ZIP has a password",
        ),
        (lambda text: text + "\n" * sheets.MOST_ROWS, "A bill may have 100,000 rows"),
    ],
)
def test_a_bad_bill_is_refused_with_its_cause(channel, damage, cause):
    assert re.match(cause, refusal(channel, damage(bill(channel))))


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "big5", "utf-16", "utf-16-le", "utf-16-be"])
def test_the_shortest_bill_is_read_in_every_encoding(encoding):
    text = "支付寶交易號,商戶訂單號,業務類型,完成時間,訂單金額\n1,BW1,交易,2027-01-15,1.00\n#交易合計：1筆\n"
    assert [(each.order, each.amount) for each in read("alipay", text.encode(encoding)).lines] == [
        ("BW1", 100)
    ]


def test_the_other_providers_bill_is_named():
    assert refusal("alipay", bill("wechat")) == "This bill is from WeChat Pay, not Alipay."


def test_whatever_unpacks_past_the_limit_is_refused():
    bomb = bytes(sheets.MOST_BYTES + 1)
    for data in (bomb, gzip.compress(bomb), zipped({"a.csv": bomb}), zipped({"xl/workbook.xml": bomb})):
        assert refusal("alipay", data) == "A bill may be 32 MB, packed or unpacked."


def test_day_and_month_are_told_apart_by_the_ids_or_not_at_all():
    dated = Row("BW270201A1", "1", 100, time="01/02/2027 10:00")
    assert read("wechat", bill("wechat", [dated])).period.first == date(2027, 2, 1)
    assert "either way round" in refusal("wechat", bill("wechat", [dated._replace(order="A1")]))


@both
def test_a_day_with_no_trade_has_a_bill_too(channel):
    assert read(channel, bill(channel, [])).lines == {}


@pytest.mark.parametrize(
    ("cell", "fen"),
    [("1,234", 1234_00), ("1.234,5", 1234_50), ("(￥6.00)", 6_00), ("1 234,50 元", 1234_50), ("0.29", 29)]
    + [(bad, None) for bad in ("", "-", "6.001", "1,23,4", "1e3", "9" * 5000, "$6")],
)
def test_amounts(cell, fen):
    assert cells.amount(cell) == fen
