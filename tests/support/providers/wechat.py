"""WeChat Pay's API v3. wechatpayv3 makes and checks every signature, so none is of the hall's own code."""

import base64
import hashlib
import json
import re
import secrets
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography import x509
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding
from wechatpayv3.utils import rsa_sign, rsa_verify

from bowang.core import clock
from tests.support import bills
from tests.support.providers.fake import Fake, Notice, Trade, is_local, keys

APP, MERCHANT, SERIAL = "wx0000000000000001", "1900000001", "5EB1A1"
API_KEY, KEY_ID = "ApiKeyOfTheFake-0123456789abcdef", "PUB_KEY_ID_0100000001"
APP_SECRET, H5_SECONDS = "AppSecretOfTheFake", 300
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
            "APP_SECRET": APP_SECRET,
            "SIGN_IN_URL": self.url,
        }

    def reset(self):
        super().reset()
        self.grants_h5 = self.grants_jsapi = True
        self.signer, self.codes = ("provider", KEY_ID), {}

    def is_live(self, h5_url):
        return clock.now_ms() - int(dict(parse_qsl(urlsplit(h5_url).query))["made"]) < H5_SECONDS * 1000

    def sign_in(self, url, openid="oPlayer"):
        """Where WeChat sends a browser that opens its sign-in page."""
        asked = dict(parse_qsl(urlsplit(url).query))
        assert list(asked) == ["appid", "redirect_uri", "response_type", "scope", "state"]
        assert (asked["appid"], asked["scope"]) == (APP, "snsapi_base")
        assert re.fullmatch("[A-Za-z0-9]{1,128}", asked["state"])
        self.codes[code := secrets.token_hex(16)] = openid
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def open_sheet(self, asked):
        """The trade that WeChat's app shows when a page calls it with this."""
        start, key = f"{asked['appId']}\n{asked['timeStamp']}", keys("hall").key.public_key()
        assert rsa_verify(start, asked["nonceStr"], asked["package"], asked["paySign"], key)
        assert (asked["appId"], asked["signType"]) == (APP, "RSA")
        return self.trades[asked["package"].removeprefix("prepay_id=wx")]

    def notice(self, trade, **how):
        return self._notice("TRANSACTION.SUCCESS", self._trade_json(trade), **how)

    def refund_notice(self, refund):
        state = REFUND_STATES[refund.state]
        subject = {
            "mchid": MERCHANT,
            "transaction_id": refund.trade.transaction,
            "out_refund_no": refund.number,
            "refund_id": f"503{refund.number}",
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
        return Notice(self.id, _headers(body, self.signer, **how), body.encode())

    def answer(self, method, target, headers, body):
        path, query = urlsplit(target).path, dict(parse_qsl(urlsplit(target).query))
        if path == "/pay":
            page = "Cashier" if headers["Referer"] and self.is_live(target) else "商家参数格式有误"
            return 200, {"Content-Type": "text/html; charset=utf-8"}, f'<link rel="icon" href="data:,">{page}'
        if path == "/connect/oauth2/authorize":
            return 302, {"Location": self.sign_in(target)}, ""
        if path == "/sns/oauth2/access_token":
            if (query["appid"], query["secret"]) != (APP, APP_SECRET):
                return 200, {}, '{"errcode": 40125}'
            openid = self.codes.pop(query["code"], None)
            return 200, {}, json.dumps({"openid": openid} if openid else {"errcode": 40163})
        said = dict(re.findall(r'(\w+)="([^"]*)"', headers["Authorization"]))
        start, key = f"{method}\n{target}\n{said['timestamp']}", keys("hall").key.public_key()
        is_signed = rsa_verify(start, said["nonce_str"], body, said["signature"], key)
        if not is_signed or (said["mchid"], said["serial_no"]) != (MERCHANT, SERIAL):
            return 401, {}, '{"code": "SIGN_ERROR"}'
        if path == "/v3/billdownload/file":
            file = self._bill(query["token"])
            return 200, {}, file.replace(b"6.05", b"9.05") if self.garbles_bills else file
        status, reply = self._route(method, path, json.loads(body) if body else query)
        text = json.dumps(reply) if reply else ""
        return status, _headers(text, self.signer, forged=self.forges_answers), text

    def _route(self, method, path, asked):
        match method, *path.split("/")[2:]:
            case "POST", "pay", "transactions", kind:
                return self._order(kind, asked)
            case "GET", "bill", "tradebill" if self.bills_are_late:
                return 400, {"code": "STATEMENT_CREATING"}
            case "GET", "bill", "tradebill" if not self.billed(asked["bill_date"]):
                return 400, {"code": "NO_STATEMENT_EXIST"}
            case "GET", "bill", "tradebill":
                day = asked["bill_date"]
                url = f"{self.download_site or self.url}/v3/billdownload/file?token={day}"
                digest = hashlib.sha1(self._bill(day)).hexdigest()
                return 200, {"hash_type": "SHA1", "hash_value": digest, "download_url": url}
            case "GET", "pay", "transactions", "out-trade-no", number if number in self.trades:
                return 200, self._trade_json(self.trades[number])
            case "POST", "pay", "transactions", "out-trade-no", number, "close":
                if self.trades[number].state == "paid":
                    return 400, {"code": "ORDERPAID"}
                self.trades[number].state = "closed"
                return 204, None
            case "POST", "refund", "domestic", "refunds" if not _may_be_notified(asked):
                return 400, {"code": "PARAM_ERROR"}
            case "POST", "refund", "domestic", "refunds" if self.refund_error:
                return 403, {"code": self.refund_error}
            case "POST", "refund", "domestic", "refunds":
                number, trade = asked["out_refund_no"], self._trade(asked["transaction_id"])
                refund = self._refund(number) or self._repay(number, trade, asked["amount"]["refund"])
                return (200, _refund_json(refund)) if refund else (403, {"code": "NOT_ENOUGH"})
            case "GET", "refund", "domestic", "refunds", number if self._refund(number):
                return 200, _refund_json(self._refund(number))
        return 404, {"code": "RESOURCE_NOT_EXISTS"}

    def _order(self, kind, asked):
        if not {"h5": self.grants_h5, "jsapi": self.grants_jsapi}.get(kind, True):
            return 403, {"code": "NO_AUTH"}
        if not (asked.get("notify_url") and _may_be_notified(asked)) or (kind == "jsapi") != (
            "payer" in asked
        ):
            return 400, {"code": "PARAM_ERROR"}
        number, terms = asked["out_trade_no"], asked | {"kind": kind, "scene_info": None}
        trade = self.trades.setdefault(number, Trade(number, asked["amount"]["total"], terms))
        if trade.state != "open":
            return 400, {"code": "ORDERPAID" if trade.state == "paid" else "ORDER_CLOSED"}
        if trade.asked != terms:
            return 403, {"code": "OUT_TRADE_NO_USED"}
        return 200, {
            "h5": {"h5_url": f"{self.url}/pay?prepay_id={number}&made={clock.now_ms()}"},
            "jsapi": {"prepay_id": f"wx{number}"},
            "native": {"code_url": f"weixin://wxpay/bizpayurl?pr={number}"},
        }[kind]

    def _bill(self, day):
        return bills.wechat(*self.billed(day), merchant=MERCHANT).encode()

    def _trade_json(self, trade):
        state = {"open": "NOTPAY", "paid": "SUCCESS", "closed": "CLOSED"}[trade.state]
        paid = {"transaction_id": trade.transaction, "amount": {"total": trade.amount, "currency": "CNY"}}
        return {
            "appid": APP,
            "mchid": "1900000002" if trade.is_anothers else MERCHANT,
            "out_trade_no": trade.number,
            "trade_state": "REFUND" if self.repaid(trade) else state,
            **(
                {"success_time": trade.paid_at.astimezone(clock.BEIJING).isoformat()} if trade.paid_at else {}
            ),
            **(paid if trade.state == "paid" else {}),
        }


def certificate(owner, serial):
    key, name = keys(owner).key, x509.Name.from_rfc4514_string("CN=Fake")
    dates = datetime(2026, 1, 1, tzinfo=UTC), datetime(2031, 1, 1, tzinfo=UTC)
    signed = x509.CertificateBuilder(name, name, key.public_key(), serial, *dates).sign(key, SHA256())
    return signed.public_bytes(Encoding.PEM).decode()


def _may_be_notified(asked):
    url = asked.get("notify_url")
    return url is None or (url.startswith("https://") and "?" not in url and not is_local(url))


def _refund_json(refund):
    made = refund.made_at.astimezone(clock.BEIJING).isoformat()
    return {"status": REFUND_STATES[refund.state], "create_time": made}


def _headers(body, signer, forged=False, age=0):
    at, nonce = str(clock.now_ms() // 1000 - age), secrets.token_hex(16)
    key = keys("stranger" if forged else signer[0]).key
    return {
        "Content-Type": "application/json",
        "Wechatpay-Serial": signer[1],
        "Wechatpay-Timestamp": at,
        "Wechatpay-Nonce": nonce,
        "Wechatpay-Signature": rsa_sign(key, f"{at}\n{nonce}\n{body}\n"),
        "Wechatpay-Signature-Type": "WECHATPAY2-SHA256-RSA2048",
    }
