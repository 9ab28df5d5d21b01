"""WeChat Pay's API v3. wechatpayv3 makes and checks every signature, so none is of the hall's own code."""

import base64
import json
import re
import secrets

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from wechatpayv3.utils import rsa_sign, rsa_verify

from bowang.core import clock
from tests.support.providers.fake import Fake, Notice, Trade, keys

APP, MERCHANT, SERIAL = "wx0000000000000001", "1900000001", "5EB1A1"
API_KEY, KEY_ID = "ApiKeyOfTheFake-0123456789abcdef", "PUB_KEY_ID_0100000001"
REFUND_STATES = {"done": "SUCCESS", "pending": "PROCESSING", "failed": "CLOSED", "abnormal": "ABNORMAL"}


class FakeWeChat(Fake):
    id = "wechat"

    @property
    def environment(self):
        return {
            "URL": self.url,
            "APP_ID": APP,
            "MERCHANT_ID": MERCHANT,
            "SERIAL": SERIAL,
            "API_KEY": API_KEY,
            "PRIVATE_KEY": keys("hall").private,
            "PUBLIC_KEY": keys("provider").public,
            "PUBLIC_KEY_ID": KEY_ID,
        }

    def reset(self):
        super().reset()
        self.grants_h5 = True

    def notice(self, trade, **how):
        return self._notice("TRANSACTION.SUCCESS", self._trade_json(trade), **how)

    def refund_notice(self, refund):
        state = REFUND_STATES[refund.state]
        subject = {
            "mchid": MERCHANT,
            "transaction_id": refund.trade.transaction,
            "out_refund_no": refund.number,
            "refund_id": f"R{refund.number}",
            "refund_status": state,
            "amount": {"total": refund.trade.amount, "refund": refund.amount},
        }
        return self._notice(f"REFUND.{state}", subject)

    def _notice(self, kind, subject, api_key=API_KEY, **how):
        nonce = secrets.token_hex(6)
        sealed = AESGCM(api_key.encode()).encrypt(nonce.encode(), json.dumps(subject).encode(), b"trade")
        resource = {
            "algorithm": "AEAD_AES_256_GCM",
            "ciphertext": base64.b64encode(sealed).decode(),
            "nonce": nonce,
            "associated_data": "trade",
        }
        notice = {"event_type": kind, "resource_type": "encrypt-resource", "summary": "成功"}
        body = json.dumps(notice | {"resource": resource}, ensure_ascii=False)
        return Notice(self.id, _headers(body, **how), body.encode())

    def answer(self, method, target, headers, body):
        said = dict(re.findall(r'(\w+)="([^"]*)"', headers["Authorization"]))
        start, key = f"{method}\n{target}\n{said['timestamp']}", keys("hall").key.public_key()
        is_signed = rsa_verify(start, said["nonce_str"], body, said["signature"], key)
        if not is_signed or (said["mchid"], said["serial_no"]) != (MERCHANT, SERIAL):
            return 401, {}, '{"code": "SIGN_ERROR"}'
        status, reply = self._route(method, target.partition("?")[0], json.loads(body or "{}"))
        text = json.dumps(reply) if reply else ""
        return status, _headers(text, forged=self.forges_answers), text

    def _route(self, method, path, asked):
        match method, *path.split("/")[2:]:
            case "POST", "pay", "transactions", "h5" if not self.grants_h5:
                return 403, {"code": "NO_AUTH"}
            case "POST", "pay", "transactions", kind:
                number = asked["out_trade_no"]
                self.trades.setdefault(number, Trade(number, asked["amount"]["total"], asked))
                if kind == "h5":
                    return 200, {"h5_url": f"{self.url}/pay?prepay_id={number}"}
                return 200, {"code_url": f"weixin://wxpay/bizpayurl?pr={number}"}
            case "GET", "pay", "transactions", "out-trade-no", number if number in self.trades:
                return 200, self._trade_json(self.trades[number])
            case "POST", "pay", "transactions", "out-trade-no", number, "close":
                if self.trades[number].state == "paid":
                    return 400, {"code": "ORDERPAID"}
                self.trades[number].state = "closed"
                return 204, None
            case "POST", "refund", "domestic", "refunds":
                number, trade = asked["out_refund_no"], self._trade(asked["transaction_id"])
                refund = self._refund(number) or self._repay(number, trade, asked["amount"]["refund"])
                return (
                    (200, {"status": REFUND_STATES[refund.state]})
                    if refund
                    else (403, {"code": "NOT_ENOUGH"})
                )
            case "GET", "refund", "domestic", "refunds", number if self._refund(number):
                return 200, {"status": REFUND_STATES[self._refund(number).state]}
        return 404, {"code": "RESOURCE_NOT_EXISTS"}

    def _trade_json(self, trade):
        state = {"open": "NOTPAY", "paid": "SUCCESS", "closed": "CLOSED"}[trade.state]
        paid = {"transaction_id": trade.transaction, "amount": {"total": trade.amount, "currency": "CNY"}}
        return {
            "appid": APP,
            "mchid": "1900000002" if trade.is_anothers else MERCHANT,
            "out_trade_no": trade.number,
            "trade_state": "REFUND" if self.repaid(trade) else state,
            **(paid if trade.state == "paid" else {}),
        }


def _headers(body, forged=False, age=0):
    at, nonce = str(clock.now_ms() // 1000 - age), secrets.token_hex(16)
    key = keys("stranger" if forged else "provider").key
    return {
        "Content-Type": "application/json",
        "Wechatpay-Serial": KEY_ID,
        "Wechatpay-Timestamp": at,
        "Wechatpay-Nonce": nonce,
        "Wechatpay-Signature": rsa_sign(key, f"{at}\n{nonce}\n{body}\n"),
        "Wechatpay-Signature-Type": "WECHATPAY2-SHA256-RSA2048",
    }
