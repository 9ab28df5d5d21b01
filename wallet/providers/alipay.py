"""Alipay (支付宝): its website and mobile website payments, signed with RSA2 in public key mode."""

import json
import logging
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from bowang.core import clock, money
from bowang.merchants import AlipayAccount
from wallet.models import Order, Refund
from wallet.providers import remote
from wallet.providers.contract import (
    Chargeback,
    Fact,
    Failure,
    Forged,
    Payment,
    RefundNews,
    RefundState,
    Unreachable,
    Visit,
)
from wallet.providers.remote import Json

logger = logging.getLogger(__name__)

_PAID = ("TRADE_SUCCESS", "TRADE_FINISHED")
_UNKNOWN_TRADE = "ACQ.TRADE_NOT_EXIST"
_REFUND_REFUSALS = (
    "ACQ.SELLER_BALANCE_NOT_ENOUGH",
    "ACQ.REFUND_AMT_NOT_EQUAL_TOTAL",
    "ACQ.REASON_TRADE_BEEN_FREEZEN",
    "ACQ.REASON_TRADE_REFUND_FEE_ERR",
    "ACQ.TRADE_HAS_FINISHED",
    "ACQ.TRADE_HAS_CLOSE",
    "ACQ.TRADE_STATUS_ERROR",
    "ACQ.TRADE_NOT_ALLOW_REFUND",
    "ACQ.BUYER_ERROR",
    "ACQ.BUYER_NOT_EXIST",
    "ACQ.BUYER_ENABLE_STATUS_FORBID",
    _UNKNOWN_TRADE,
)
"""After any other error the money may have gone, so the refund stays under way."""


class Alipay(remote.Remote[AlipayAccount]):
    id = "alipay"
    name = _("Alipay")
    works_in_wechat = False

    def is_open(self, currency: str) -> bool:
        return self.is_set_up and currency == "CNY"

    @property
    def merchant(self) -> str:
        return f"{self.account.seller_id}/{self.account.app_id}" if self.is_set_up else ""

    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        """A signed link. Alipay hears of the order only when the player follows it."""
        trade = {
            "out_trade_no": order.number,
            "total_amount": money.decimal(order.price),
            "subject": remote.title(order),
            "time_expire": _time(order.expires_at),
        }
        if visit.on_phone:
            method = "alipay.trade.wap.pay"
            trade |= {"product_code": "QUICK_WAP_WAY", "quit_url": visit.return_url}
        else:
            method = "alipay.trade.page.pay"
            trade |= {"product_code": "FAST_INSTANT_TRADE_PAY"}
        fields = self._signed(method, trade, return_url=visit.return_url, notify_url=visit.notify_url)
        return {"url": f"{self.account.url}?{urlencode(fields)}"}

    @remote.reading(Unreachable)
    def query(self, order: Order) -> Payment | Failure | None:
        self.check_merchant(order)
        trade = self._call("alipay.trade.query", {"out_trade_no": order.number}, _UNKNOWN_TRADE)
        status = trade.get("trade_status")
        # A trade also closes when it is refunded in whole.
        if status in _PAID or (status == "TRADE_CLOSED" and order.transaction):
            return _payment(trade, self.merchant)
        return Failure(trade["out_trade_no"]) if status == "TRADE_CLOSED" else None

    def close(self, order: Order) -> None:
        self._call(
            "alipay.trade.close", {"out_trade_no": order.number}, _UNKNOWN_TRADE, "ACQ.TRADE_STATUS_ERROR"
        )

    def refund(self, refund: Refund) -> RefundState:
        self.check_merchant(refund.order)
        names = {"trade_no": refund.order.transaction, "out_request_no": refund.number}
        known = self._call("alipay.trade.fastpay.refund.query", names, _UNKNOWN_TRADE)
        if known.get("refund_status") == "REFUND_SUCCESS":
            return "done"
        asked = names | {"refund_amount": money.decimal(refund.amount)}
        made = self._call("alipay.trade.refund", asked, *_REFUND_REFUSALS)
        if made.get("sub_code") in _REFUND_REFUSALS:
            logger.warning("Alipay refused refund %s: %s", refund, made["sub_code"])
            return "failed"
        return "done" if made.get("fund_change") == "Y" else "pending"

    @remote.reading(Forged)
    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        """Its age is not checked: Alipay resends for a day, and a repeat changes nothing."""
        # Latin-1 keeps the signed bytes, whatever their charset. The fields that matter are ASCII.
        pairs = parse_qsl(body.decode("latin-1"), True, encoding="latin-1", max_num_fields=200)
        trade = dict(pairs)
        signature, kind = trade.pop("sign"), trade.pop("sign_type")
        message = _to_sign(trade).encode("latin-1")
        if not (self.is_set_up and kind == "RSA2"):
            raise Forged
        if not remote.is_signed(self.account.public_key, message, signature):
            raise Forged
        status, refunded = trade.get("trade_status"), _fen(trade.get("refund_fee") or "0")
        if status not in _PAID and not refunded:
            is_ours = status == "TRADE_CLOSED" and _merchant(trade) == self.merchant
            return [Failure(trade["out_trade_no"])] if is_ours else []
        payment = _payment(trade, _merchant(trade))
        if not refunded or payment.merchant != self.merchant:
            return [payment]
        name = f"{payment.transaction}:{refunded}"
        # Even the notice of our own refund has the total, which may show another that crossed it.
        total = Chargeback(payment.transaction, name, refunded, is_running_total=True)
        if remote.is_our_refund(number := trade.get("out_biz_no", "")):
            return [payment, RefundNews(number, "done"), total]
        return [payment, total]

    def acknowledgement(self) -> HttpResponse:
        return HttpResponse("success", content_type="text/plain")

    def _signed(self, method: str, content: Mapping[str, str], **more: str) -> dict[str, str]:
        fields = more | {
            "app_id": self.account.app_id,
            "method": method,
            "charset": "utf-8",
            "sign_type": "RSA2",
            "timestamp": _time(clock.now()),
            "version": "1.0",
            "biz_content": json.dumps(content, separators=(",", ":")),
        }
        return fields | {"sign": remote.sign(self.account.private_key, _to_sign(fields).encode())}

    @remote.reading(Unreachable)
    def _call(self, method: str, content: Mapping[str, str], *expected_errors: str) -> Json:
        fields = self._signed(method, content)
        body = urlencode({"biz_content": fields.pop("biz_content")}).encode()
        form = {"Content-Type": "application/x-www-form-urlencoded;charset=utf-8"}
        reply = remote.send("POST", f"{self.account.url}?{urlencode(fields)}", form, body)
        text = reply.body.decode(errors="replace")
        if not (found := re.search(rf'"({method.replace(".", "_")}|error)_response"\s*:\s*', text)):
            raise Unreachable(f"HTTP {reply.status}")
        # The signature covers the answer exactly as it is written.
        answer, end = json.JSONDecoder().raw_decode(text, found.end())
        if answer["code"] != "10000" and answer.get("sub_code") not in expected_errors:
            raise Unreachable(f"error {answer.get('sub_code', answer['code'])!r:.80}")
        signature = json.loads(text).get("sign", "")
        if not remote.is_signed(self.account.public_key, text[found.end() : end].encode(), signature):
            raise Unreachable("the answer is not signed with BOWANG_ALIPAY_PUBLIC_KEY")
        return dict(answer)


def _to_sign(fields: Mapping[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in sorted(fields.items()))


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(clock.BEIJING):%Y-%m-%d %H:%M:%S}"


def _fen(yuan: str) -> int:
    if not (parts := re.fullmatch(r"(\d{1,10})(?:\.(\d{1,2}))?", yuan)):
        raise ValueError("not an amount")
    return int(parts[1] + (parts[2] or "").ljust(2, "0"))


def _merchant(notice: Mapping[str, str]) -> str:
    return f"{notice['seller_id']}/{notice['app_id']}"


def _payment(trade: Mapping[str, Any], merchant: str) -> Payment:
    return Payment(
        trade["out_trade_no"], trade["trade_no"], merchant, _fen(str(trade["total_amount"])), "CNY"
    )
