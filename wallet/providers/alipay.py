"""Alipay (支付宝): its website and mobile website payments, signed with RSA2 in public key mode."""

import json
import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from bowang.config.merchants import AlipayAccount
from bowang.core import clock, money
from wallet.bills import sheets
from wallet.models import Order, Refund
from wallet.providers import addresses, remote
from wallet.providers.contract import (
    Chargeback,
    Fact,
    Failure,
    Forged,
    NotReady,
    Payment,
    RefundNews,
    RefundState,
    Unreachable,
    Visit,
)
from wallet.providers.remote import Json

_PAID = ("TRADE_SUCCESS", "TRADE_FINISHED")
_UNKNOWN_TRADE = "ACQ.TRADE_NOT_EXIST"
_REFUND_REFUSALS = {
    "ACQ.ALLOC_AMOUNT_VALIDATE_ERROR",
    "ACQ.BUYER_ENABLE_STATUS_FORBID",
    "ACQ.BUYER_ERROR",
    "ACQ.BUYER_NOT_EXIST",
    "ACQ.CURRENCY_NOT_SUPPORT",
    "ACQ.CUSTOMER_VALIDATE_ERROR",
    "ACQ.ENTERPRISE_PAY_BIZ_ERROR",
    "ACQ.INVALID_PARAMETER",
    "ACQ.NOT_ALLOW_PARTIAL_REFUND",
    "ACQ.ONLINE_TRADE_VOUCHER_NOT_ALLOW_REFUND",
    "ACQ.OVERDRAFT_AGREEMENT_NOT_MATCH",
    "ACQ.OVERDRAFT_ASSIGN_ACCOUNT_INVALID",
    "ACQ.REASON_TRADE_BEEN_FREEZEN",
    "ACQ.REASON_TRADE_REFUND_FEE_ERR",
    "ACQ.REASON_TRADE_STATUS_INVALID",
    "ACQ.REFUND_ACCOUNT_NOT_EXIST",
    "ACQ.REFUND_AMT_NOT_EQUAL_TOTAL",
    "ACQ.REFUND_FEE_ERROR",
    "ACQ.REFUND_ROYALTY_PAYEE_ACCOUNT_NOT_EXIST",
    "ACQ.REFUNDALLOC_UNAUTH_LIMIT",
    "ACQ.SELLER_BALANCE_NOT_ENOUGH",
    "ACQ.TRADE_HAS_CLOSE",
    "ACQ.TRADE_HAS_FINISHED",
    "ACQ.TRADE_NOT_ALLOW_REFUND",
    "ACQ.TRADE_SETTLE_ERROR",
    "ACQ.TRADE_STATUS_ERROR",
    "ACQ.USER_NOT_MATCH_ERR",
    _UNKNOWN_TRADE,
}
"""After any other error the money may have gone, so the refund stays under way."""
_NO_BILL = ("isp.bill_not_exist", "BILL_NOT_EXIST")
"""Said both of a day with no trade, and of a bill that is not ready."""
_EMPTY_BILL = ("NO_BILL_DATA", "BILL_DATE_BEFORE_REGISTRATION")
_LATEST_BILL = timedelta(days=3)
_DOMAINS = ("alipay.com", "alipaydev.com")


class _Error(Unreachable):
    """An error that Alipay has signed."""

    def __init__(self, code: str, words: str) -> None:
        super().__init__(f"{code} {words}".strip())
        self.code = code


class Alipay(remote.Remote[AlipayAccount]):
    id = "alipay"
    name = _("Alipay")

    @property
    def works_in_wechat(self) -> bool:
        return False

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
        # Alipay takes HTTP or HTTPS, if it is public. Without an address it sends no notice.
        notify = {"notify_url": visit.notify_url} if addresses.is_public(visit.notify_url) else {}
        fields = self._signed(method, trade, return_url=visit.return_url, **notify)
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

    def refund(self, refund: Refund) -> RefundNews:
        if known := self.find_refund(refund):
            return known
        asked = _names(refund) | {"refund_amount": money.decimal(refund.amount)}
        try:
            made = self._call("alipay.trade.refund", asked)
        except _Error as error:
            state: RefundState = "failed" if error.code in _REFUND_REFUSALS else "pending"
            return RefundNews(refund.number, state, str(error))
        state = "done" if made.get("fund_change") == "Y" else "pending"
        return RefundNews(refund.number, state, at=remote.seconds(made.get("gmt_refund_pay")))

    def find_refund(self, refund: Refund) -> RefundNews | None:
        self.check_merchant(refund.order)
        asked = _names(refund) | {"query_options": ["gmt_refund_pay"]}
        known = self._call("alipay.trade.fastpay.refund.query", asked, _UNKNOWN_TRADE, "TRADE_NOT_EXIST")
        if known.get("refund_status") != "REFUND_SUCCESS":
            return None
        return RefundNews(refund.number, "done", at=remote.seconds(known.get("gmt_refund_pay")))

    @remote.reading(Unreachable)
    def bill(self, day: date) -> bytes | None:
        asked = {"bill_type": "trade", "bill_date": day.isoformat()}
        found = self._call("alipay.data.dataservice.bill.downloadurl.query", asked, *_NO_BILL, *_EMPTY_BILL)
        is_early = clock.now().astimezone(clock.BEIJING).date() - day < _LATEST_BILL
        if found.get("sub_code") in _NO_BILL and is_early:
            raise NotReady(found["sub_code"])
        if "sub_code" in found or found.get("bill_file_code") == "EMPTY_DATA_WITH_BILL_FILE":
            return None
        url = addresses.download(found["bill_download_url"], gateway=self.account.url, domains=_DOMAINS)
        reply = remote.send("GET", url, {}, b"", longest=sheets.MOST_BYTES + 1)
        if reply.status != 200:
            raise Unreachable(f"HTTP {reply.status}")
        return reply.body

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
            return [payment, RefundNews(number, "done", at=remote.seconds(trade.get("gmt_refund"))), total]
        return [payment, total]

    def acknowledgement(self) -> HttpResponse:
        return HttpResponse("success", content_type="text/plain")

    def _signed(self, method: str, content: Mapping[str, object], **more: str) -> dict[str, str]:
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
    def _call(self, method: str, content: Mapping[str, object], *expected_errors: str) -> Json:
        fields = self._signed(method, content)
        body = urlencode({"biz_content": fields.pop("biz_content")}).encode()
        form = {"Content-Type": "application/x-www-form-urlencoded;charset=utf-8"}
        reply = remote.send("POST", f"{self.account.url}?{urlencode(fields)}", form, body)
        text = reply.body.decode(errors="replace")
        if not (found := re.search(rf'"({method.replace(".", "_")}|error)_response"\s*:\s*', text)):
            raise Unreachable(f"HTTP {reply.status}")
        # The signature covers the answer exactly as it is written.
        answer, end = json.JSONDecoder().raw_decode(text, found.end())
        signature = json.loads(text).get("sign", "")
        is_signed = remote.is_signed(self.account.public_key, text[found.end() : end].encode(), signature)
        if answer["code"] != "10000" and answer.get("sub_code") not in expected_errors:
            code = str(answer.get("sub_code", answer["code"]))
            # A gateway error's words may quote the request.
            words = answer.get("sub_msg", "") if answer["code"] == "40004" else ""
            raise _Error(code, words) if is_signed else Unreachable(f"error {code!r:.80}")
        if not is_signed:
            raise Unreachable("the answer is not signed with BOWANG_ALIPAY_PUBLIC_KEY")
        return dict(answer)


def _names(refund: Refund) -> dict[str, object]:
    return {"trade_no": refund.order.transaction, "out_request_no": refund.number}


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
    # A notice and a query name the time differently.
    at = remote.seconds(trade.get("gmt_payment") or trade.get("send_pay_date"))
    amount = _fen(str(trade["total_amount"]))
    return Payment(trade["out_trade_no"], trade["trade_no"], merchant, amount, "CNY", at)
