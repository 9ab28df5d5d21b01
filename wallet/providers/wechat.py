"""WeChat Pay (微信支付): a QR code on a computer, H5 in a phone's browser, and JSAPI inside WeChat."""

import base64
import hashlib
import json
from collections.abc import Mapping
from datetime import date
from urllib.parse import quote, urlsplit

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.utils.translation import gettext_lazy as _

from bowang.config.merchants import WeChatAccount
from bowang.core import clock
from wallet.models import Order, Refund
from wallet.providers import addresses, remote, wechat_api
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
from wallet.providers.wechat_api import Error

_TRADES = "/v3/pay/transactions"
_REFUNDS = "/v3/refund/domestic/refunds"
_TRADE_IS_OVER = ("ORDERPAID", "ORDER_PAID", "ORDERCLOSED", "ORDER_CLOSED")
# An ABNORMAL refund waits for the operator in WeChat Pay's console, and may yet be paid.
_REFUND_STATES: dict[str, RefundState] = {"SUCCESS": "done", "CLOSED": "failed"}
_REFUND_REFUSALS = ("NOT_ENOUGH", "USER_ACCOUNT_ABNORMAL", "INVALID_REQUEST", "PARAM_ERROR", "NO_AUTH")
_NOWHERE = "https://notices.invalid/pay/notify/wechat/"
"""Every order must name a notice address, and not a local or plain HTTP one. Nobody can own this name."""


class WeChat(remote.Remote[WeChatAccount]):
    id = "wechat"
    name = _("WeChat Pay")

    @property
    def works_in_wechat(self) -> bool:
        return self.is_set_up and bool(self.account.app_secret)

    def is_open(self, currency: str) -> bool:
        return self.is_set_up and currency == "CNY"

    @property
    def merchant(self) -> str:
        return f"{self.account.merchant_id}/{self.account.app_id}" if self.is_set_up else ""

    @remote.reading(Unreachable)
    def start(self, order: Order, visit: Visit) -> dict[str, str]:
        # WeChat Pay takes an order's number a second time only by the same way, and with the same terms.
        device = self._device(visit)
        kept = {"device": device, "description": remote.title(order), "notify_url": visit.notify_url}
        if device == "wechat":
            # The trade needs the payer's openid, so `prepay` makes it.
            return kept
        if device == "phone":
            try:
                return kept | {"url": self._h5(order, kept, visit)}
            except Error as error:
                # H5 is granted separately. A merchant without it can still show a code.
                if error.code != "NO_AUTH":
                    raise
        return kept | {"qr": self._trade("native", order, kept)["code_url"]}

    def suits(self, order: Order, visit: Visit) -> bool:
        return order.checkout.get("device") in (None, self._device(visit))

    @remote.reading(Unreachable)
    def link(self, order: Order, visit: Visit) -> str:
        """An H5 link lasts five minutes."""
        self.check_merchant(order)
        try:
            return self._h5(order, order.checkout, visit)
        except Error as error:
            if error.code not in _TRADE_IS_OVER:
                raise
            return ""

    def is_paid_in_app(self, order: Order) -> bool:
        return order.channel == self.id and order.checkout.get("device") == "wechat"

    @remote.reading(Unreachable)
    def prepay(self, order: Order, openid: str) -> dict[str, str]:
        """What the page hands to WeChat's app. Empty, like a link, if the trade is over."""
        self.check_merchant(order)
        try:
            made = self._trade("jsapi", order, order.checkout, payer={"openid": openid})
        except Error as error:
            if error.code not in _TRADE_IS_OVER:
                raise
            return {}
        time, nonce = wechat_api.stamp()
        package = f"prepay_id={made['prepay_id']}"
        signed = {"appId": self.account.app_id, "timeStamp": time, "nonceStr": nonce, "package": package}
        return signed | {"signType": "RSA", "paySign": wechat_api.sign(self.account, *signed.values())}

    @remote.reading(Unreachable)
    def query(self, order: Order) -> Payment | Failure | None:
        self.check_merchant(order)
        trade = self._find(f"{_TRADES}/out-trade-no/{order.number}?mchid={self.account.merchant_id}")
        if not trade:
            # Only the hall can make the trade, and it makes none for an order that has ended.
            has_ended = self.is_paid_in_app(order) and order.status != Order.Status.PENDING
            return Failure(order.number) if has_ended else None
        if trade["trade_state"] == "REFUND":
            # Unless the hall credited it first, it was paid back in WeChat Pay's console.
            return _payment(trade) if order.transaction else Failure(trade["out_trade_no"])
        return self._outcome(trade)

    def close(self, order: Order) -> None:
        path = f"{_TRADES}/out-trade-no/{order.number}/close"
        wechat_api.call(self.account, "POST", path, {"mchid": self.account.merchant_id})

    @remote.reading(Unreachable)
    def refund(self, refund: Refund) -> RefundNews:
        if known := self.find_refund(refund):
            return known
        order = refund.order
        asked = {
            "transaction_id": order.transaction,
            "out_refund_no": refund.number,
            "amount": {"refund": refund.amount, "total": order.price, "currency": order.currency},
        }
        if _takes_notices(notify_url := order.checkout.get("notify_url", "")):
            asked["notify_url"] = notify_url
        try:
            made = wechat_api.call(self.account, "POST", _REFUNDS, asked)
        except Error as error:
            if not error.is_signed:
                raise
            state: RefundState = "failed" if error.code in _REFUND_REFUSALS else "pending"
            return RefundNews(refund.number, state, str(error))
        return _news(refund.number, made["status"], made)

    @remote.reading(Unreachable)
    def find_refund(self, refund: Refund) -> RefundNews | None:
        self.check_merchant(refund.order)
        made = self._find(f"{_REFUNDS}/{refund.number}")
        return _news(refund.number, made["status"], made) if made else None

    @remote.reading(Unreachable)
    def bill(self, day: date) -> bytes | None:
        try:
            found = wechat_api.call(self.account, "GET", f"/v3/bill/tradebill?bill_date={day}&bill_type=ALL")
        except Error as error:
            if error.code == "STATEMENT_CREATING":
                raise NotReady(error.code) from None
            if error.code != "NO_STATEMENT_EXIST":
                raise
            return None
        url = addresses.download(
            found["download_url"], gateway=self.account.url, domains=["mch.weixin.qq.com"]
        )
        # Each of its gateways serves the file, so the hall's signature need go to no other.
        data = wechat_api.download(self.account, urlsplit(url)._replace(scheme="", netloc="").geturl())
        if hashlib.sha1(data).hexdigest() != found["hash_value"].lower():
            raise Unreachable("the bill does not match its hash")
        return data

    @remote.reading(Forged)
    def read_notice(self, headers: Mapping[str, str], body: bytes) -> list[Fact]:
        if not (self.is_set_up and wechat_api.is_signed(self.account, headers, body)):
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
            news = _news(subject["out_refund_no"], subject["refund_status"], subject)
            if remote.is_our_refund(news.refund):
                return [news]
            if news.state != "pending":
                names = subject["transaction_id"], subject["refund_id"]
                return [Chargeback(*names, subject["amount"]["refund"], is_undone=news.state == "failed")]
        return []

    def _outcome(self, trade: Json) -> Payment | Failure | None:
        if trade["trade_state"] == "SUCCESS":
            return _payment(trade)
        is_closed = trade["trade_state"] in ("CLOSED", "REVOKED", "PAYERROR")
        is_ours = trade["mchid"] == self.account.merchant_id
        return Failure(trade["out_trade_no"]) if is_closed and is_ours else None

    def _device(self, visit: Visit) -> str:
        if visit.in_wechat and self.works_in_wechat:
            return "wechat"
        return "phone" if visit.on_phone else "computer"

    def _h5(self, order: Order, kept: Mapping[str, str], visit: Visit) -> str:
        scene = {"payer_client_ip": visit.address, "h5_info": {"type": "Wap"}}
        url = self._trade("h5", order, kept, scene_info=scene)["h5_url"]
        return f"{url}&redirect_url={quote(visit.return_url, safe='')}"

    def _trade(self, way: str, order: Order, kept: Mapping[str, str], **more: object) -> Json:
        trade = {
            "appid": self.account.app_id,
            "mchid": self.account.merchant_id,
            "description": kept.get("description") or remote.title(order),
            "out_trade_no": order.number,
            "time_expire": order.expires_at.astimezone(clock.BEIJING).isoformat(timespec="seconds"),
            "notify_url": kept["notify_url"] if _takes_notices(kept["notify_url"]) else _NOWHERE,
            "amount": {"total": order.price, "currency": order.currency},
        }
        return wechat_api.call(self.account, "POST", f"{_TRADES}/{way}", trade | more)

    def _find(self, path: str) -> Json | None:
        try:
            return wechat_api.call(self.account, "GET", path)
        except Error as error:
            # A 404 with no code is some proxy's.
            if not (error.status == 404 and error.code):
                raise
            return None


def _takes_notices(url: str) -> bool:
    return url.startswith("https://") and addresses.is_public(url)


def _news(number: str, status: str, refund: Json) -> RefundNews:
    cause = "" if status in ("SUCCESS", "PROCESSING") else status
    # The bill lists a refund under the day on which it was accepted, however much later it is paid.
    at = remote.seconds(refund.get("create_time"))
    return RefundNews(number, _REFUND_STATES.get(status, "pending"), cause, at)


def _payment(trade: Json) -> Payment:
    return Payment(
        order=trade["out_trade_no"],
        transaction=trade["transaction_id"],
        merchant=f"{trade['mchid']}/{trade['appid']}",
        amount=trade["amount"]["total"],
        currency=trade["amount"].get("currency", "CNY"),
        at=remote.seconds(trade.get("success_time")),
    )
