"""Bills in the providers' own formats, and orders for them to be about."""

import csv
import io
import zipfile
from datetime import timedelta
from itertools import count
from typing import NamedTuple

import openpyxl

from bowang.core import clock
from bowang.core.money import decimal
from wallet.models import Order
from wallet.providers.contract import Payment
from wallet.recharge import orders

WECHAT = (
    "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,"
    "应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,"
    "手续费,费率,订单金额,申请退款金额,费率备注"
)
ALIPAY = (
    "支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,"
    "订单金额（元）,商家实收（元）,商家优惠（元）,退款批次号/请求号,服务费（元）,备注"
)
COUPON = 1
_serial = count(1)


class Row(NamedTuple):
    order: str
    transaction: str
    amount: int
    refund: str = ""
    time: str = "2027-01-15 16:00:00"


def wechat(*rows, merchant="1900000109"):
    lines = [WECHAT]
    for row in rows:
        gross, net = decimal(row.amount), decimal(row.amount - COUPON)
        cells = dict.fromkeys(WECHAT.split(","), "") | {
            "交易时间": row.time,
            "商户号": merchant,
            "微信订单号": row.transaction,
            "商户订单号": row.order,
            "交易类型": "NATIVE",
            "交易状态": "REFUND" if row.refund else "SUCCESS",
            "货币种类": "CNY",
            "应结订单金额": "0.00" if row.refund else net,
            "微信退款单号": f"503{row.refund}" if row.refund else "0",
            "商户退款单号": row.refund or "0",
            "退款金额": net if row.refund else "0.00",
            "退款状态": "SUCCESS" if row.refund else "",
            "商品名称": "豆子",
            "订单金额": "0.00" if row.refund else gross,
            "申请退款金额": gross if row.refund else "0.00",
        }
        lines.append(",".join(f"`{cell}" for cell in cells.values()))
    paid, refunded = (decimal(sum(row.amount for row in part)) for part in _parts(rows))
    return "\n".join([*lines, "总交易单数,订单总金额,申请退款总金额", f"`{len(rows)},`{paid},`{refunded}\n"])


def alipay(*rows):
    lines = ["#支付宝业务明细查询", "#账号：[20880000000000010156]"]
    lines += ["#起始日期：[2027年01月15日 00:00:00]   终止日期：[2027年01月16日 00:00:00]"]
    lines += ["#---------业务明细列表---------", ALIPAY]
    for row in rows:
        sign, kind = ("-", "退款") if row.refund else ("", "交易")
        lines.append(
            f"{row.transaction}\t,{row.order}\t,{kind}\t,豆子,{row.time},{row.time},\t,\t,\t,\t,*明(138****00),"
            f"{sign}{decimal(row.amount)},{sign}{decimal(row.amount - COUPON)},0.01,{row.refund}\t,-0.04,"
        )
    lines.append("#---------业务明细列表结束---------")
    for part, name, verb in zip(_parts(rows), ("交易", "退款"), ("共", "退款共-"), strict=True):
        net = decimal(sum(row.amount - COUPON for row in part))
        lines.append(f"#{name}合计：{len(part)}笔，商家实收{verb}{net}元，商家优惠共0.00元")
    return "\n".join([*lines, "#导出时间：[2027年01月16日 07:27:37]\n"])


def _parts(rows):
    return [row for row in rows if not row.refund], [row for row in rows if row.refund]


def grid(text):
    return list(csv.reader(io.StringIO(text)))


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("备注", 0).append(["已核对"])
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def make_order(user, channel="offline", *, price=30_00, beans=3_000, paid=False, **fields):
    now = clock.now()
    terms = {"pack": "一袋豆子", "currency": "CNY", "created_at": now, "expires_at": now + timedelta(days=3)}
    order = Order.objects.create(
        number=orders.new_number("BW"), user=user, channel=channel, price=price, beans=beans, **terms | fields
    )
    if paid:
        payment = Payment(
            order.number, f"4200001234202701150{next(_serial):08}7", order.merchant, price, "CNY"
        )
        assert orders.credit(channel=channel, payment=payment)
        order.refresh_from_db()
    return order


def row_of(order, **changes):
    return Row(order.number, order.transaction or f"42{order.pk}", order.price)._replace(**changes)
