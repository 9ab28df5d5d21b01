"""WeChat Pay (微信支付) API v3: a QR code on a computer, H5 on a phone."""

import base64
import json
import logging
import secrets
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPMessage
from urllib.parse import quote

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.utils.translation import gettext_lazy as _

from bowang.core import clock
from bowang.merchants import WeChatAccount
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


_TRADES = "/v3/pay/transactions"
_REFUNDS = "/v3/refund/domestic/refunds"
_SKEW_SECONDS = 300
# An ABNORMAL refund waits for the operator in WeChat Pay's console, and may yet be paid.
_REFUND_STATES: dict[str, RefundState] = {"SUCCESS": "done", "CLOSED": "failed"}
_REFUND_REFUSALS = ("NOT_ENOUGH", "USER_ACCOUNT_ABNORMAL", "INVALID_REQUEST", "PARAM_ERROR", "NO_AUTH")


class _Error(Unreachable):
    def __init__(self, status: int, code: str, *, is_signed: bool) -> None:
        super().__init__(f"HTTP {status} {code!r:.80}")
        self.status, self.code, self.is_signed = status, code, is_signed


class WeChat(remote.Remote[WeChatAccount]):
    id = "wechat"
    name = _("WeChat Pay")
    works_in_wechat = False

    def is_open(self, currency: str) -> bool:
        return self.is_set_up and currency == "CNY"

    @property
    def merchant(self) -> str:
        return f"{self.account.merchant_id}/{self.account.app_id}" if self.is_set_up else ""

    @remote.reading(Unreachable)
    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        trade = {
            "appid": self.account.app_id,
            "mchid": self.account.merchant_id,
            "description": remote.title(order),
            "out_trade_no": order.number,
            "time_expire": order.expires_at.astimezone(clock.BEIJING).isoformat(timespec="seconds"),
            "notify_url": visit.notify_url,
            "amount": {"total": order.price, "currency": order.currency},
        }
        kept = {"notify_url": visit.notify_url}
        if visit.on_phone:
            scene = {"payer_client_ip": visit.address, "h5_info": {"type": "Wap"}}
            try:
                url = self._call("POST", f"{_TRADES}/h5", trade | {"scene_info": scene})["h5_url"]
                return kept | {"url": f"{url}&redirect_url={quote(visit.return_url, safe='')}"}
            except _Error as error:
                # H5 is granted separately. A merchant without it can still show a code.
                if error.code != "NO_AUTH":
                    raise
        return kept | {"qr": self._call("POST", f"{_TRADES}/native", trade)["code_url"]}

    @remote.reading(Unreachable)
    def query(self, order: Order) -> Payment | Failure | None:
        self.check_merchant(order)
        trade = self._find(f"{_TRADES}/out-trade-no/{order.number}?mchid={self.account.merchant_id}")
        if trade and trade["trade_state"] == "REFUND":
            # Unless the hall credited it first, it was paid back in WeChat Pay's console.
            return _payment(trade) if order.transaction else Failure(trade["out_trade_no"])
        return self._outcome(trade) if trade else None

    def close(self, order: Order) -> None:
        self._call(
            "POST", f"{_TRADES}/out-trade-no/{order.number}/close", {"mchid": self.account.merchant_id}
        )

    @remote.reading(Unreachable)
    def refund(self, refund: Refund) -> RefundState:
        self.check_merchant(refund.order)
        made = self._find(f"{_REFUNDS}/{refund.number}") or self._make(refund)
        if made["status"] == "ABNORMAL":
            logger.warning("Refund %s needs attention in WeChat Pay's console.", refund)
        return _REFUND_STATES.get(made["status"], "pending")

    @remote.reading(Forged)
    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        if not (self.is_set_up and self._is_signed(headers, body)):
            raise Forged
        notice = json.loads(body)
        sealed = notice["resource"]
        opened = AESGCM(self.account.api_key.encode()).decrypt(
            sealed["nonce"].encode(),
            base64.b64decode(sealed["ciphertext"]),
            (sealed.get("associated_data") or "").encode(),
        )
        subject = json.loads(opened)
        if notice["event_type"].startswith("TRANSACTION."):
            return [outcome] if (outcome := self._outcome(subject)) else []
        if notice["event_type"].startswith("REFUND.") and subject["mchid"] == self.account.merchant_id:
            state = _REFUND_STATES.get(subject["refund_status"], "pending")
            if remote.is_our_refund(subject["out_refund_no"]):
                return [RefundNews(subject["out_refund_no"], state)]
            if state == "done":
                amount = subject["amount"]["refund"]
                return [Chargeback(subject["transaction_id"], subject["refund_id"], amount)]
        return []

    def _outcome(self, trade: Json) -> Payment | Failure | None:
        if trade["trade_state"] == "SUCCESS":
            return _payment(trade)
        is_closed = trade["trade_state"] in ("CLOSED", "REVOKED", "PAYERROR")
        is_ours = trade["mchid"] == self.account.merchant_id
        return Failure(trade["out_trade_no"]) if is_closed and is_ours else None

    def _make(self, refund: Refund) -> Json:
        order = refund.order
        asked = {
            "transaction_id": order.transaction,
            "out_refund_no": refund.number,
            "amount": {"refund": refund.amount, "total": order.price, "currency": order.currency},
        }
        if notify_url := order.checkout.get("notify_url"):
            asked["notify_url"] = notify_url
        try:
            return self._call("POST", _REFUNDS, asked)
        except _Error as error:
            if not (error.is_signed and error.code in _REFUND_REFUSALS):
                raise
            logger.warning("WeChat Pay refused refund %s: %s", refund, error)
            return {"status": "CLOSED"}

    def _find(self, path: str) -> Json | None:
        try:
            return self._call("GET", path)
        except _Error as error:
            if error.status != 404:
                raise
            return None

    @remote.reading(Unreachable)
    def _call(self, method: str, path: str, content: Mapping[str, object] | None = None) -> Json:
        account, body = self.account, json.dumps(content) if content else ""
        time, nonce = clock.now_ms() // 1000, secrets.token_hex(16)
        signature = remote.sign(account.private_key, f"{method}\n{path}\n{time}\n{nonce}\n{body}\n".encode())
        headers = {
            "Authorization": (
                f'WECHATPAY2-SHA256-RSA2048 mchid="{account.merchant_id}",nonce_str="{nonce}",'
                f'signature="{signature}",timestamp="{time}",serial_no="{account.serial}"'
            ),
            "Wechatpay-Serial": account.public_key_id,
            "Accept": "application/json",
            "Content-Type": "application/json",
        }
        reply = remote.send(method, account.url + path, headers, body.encode())
        is_signed = self._is_signed(reply.headers, reply.body)
        if not 200 <= reply.status < 300:
            code = ""
            with suppress(ValueError):
                code = json.loads(reply.body).get("code", "")
            raise _Error(reply.status, code, is_signed=is_signed)
        if not is_signed:
            raise Unreachable("the answer is not signed with BOWANG_WECHAT_PUBLIC_KEY, or a clock is wrong")
        return dict(json.loads(reply.body or b"{}"))

    def _is_signed(self, headers: Mapping[str, str] | HTTPMessage, body: bytes) -> bool:
        """WeChat Pay's probes, which start with WECHATPAY/SIGNTEST/, fail like any wrong signature."""
        serial, time, nonce, signature = (
            headers.get(f"Wechatpay-{name}", "") for name in ("Serial", "Timestamp", "Nonce", "Signature")
        )
        if serial.upper() != self.account.public_key_id or not (time.isdecimal() and len(time) <= 12):
            return False
        if abs(clock.now_ms() // 1000 - int(time)) > _SKEW_SECONDS:
            return False
        message = f"{time}\n{nonce}\n".encode() + body + b"\n"
        return remote.is_signed(self.account.public_key, message, signature)


def _payment(trade: Json) -> Payment:
    return Payment(
        order=trade["out_trade_no"],
        transaction=trade["transaction_id"],
        merchant=f"{trade['mchid']}/{trade['appid']}",
        amount=trade["amount"]["total"],
        currency=trade["amount"].get("currency", "CNY"),
    )
