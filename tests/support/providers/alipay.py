"""Alipay's gateway. python-alipay-sdk makes and checks every signature, so none is of the hall's own code."""

import json
from datetime import timedelta
from decimal import Decimal
from functools import cache
from urllib.parse import parse_qsl, urlencode, urlsplit

from alipay import AliPay

from bowang.core import clock
from tests.support import bills
from tests.support.providers.fake import Fake, Notice, Trade, in_beijing, is_local, keys

APP, SELLER = "2021000000000001", "2088000000000001"


@cache
def sdk(signer, verified):
    """For its signatures only. It is never asked to call out."""
    return AliPay(APP, None, keys(signer).private, keys(verified).public)


class FakeAlipay(Fake):
    id = "alipay"

    @property
    def environment(self):
        return {
            "URL": f"{self.url}/gateway.do",
            "APP_ID": APP,
            "SELLER_ID": SELLER,
            "PRIVATE_KEY": keys("hall").private,
            "PUBLIC_KEY": keys("provider").public,
        }

    def visit(self, order):
        fields = dict(parse_qsl(urlsplit(order.checkout["url"]).query))
        assert _is_the_halls(fields)
        assert not is_local(fields.get("notify_url", ""))
        asked = fields | json.loads(fields["biz_content"])
        trade = Trade(asked["out_trade_no"], _fen(asked["total_amount"]), asked)
        return self.trades.setdefault(trade.number, trade)

    def notice(self, trade, forged=False, age=0, **more):
        fields = self._trade_json(trade, time_as="gmt_payment") | {
            "notify_time": f"{clock.now() + timedelta(hours=8, seconds=-age):%Y-%m-%d %H:%M:%S}",
            "app_id": APP,
            "seller_id": "2088000000000002" if trade.is_anothers else SELLER,
            "subject": "豆子 100%25 + a&b=c",
            "body": "",
            **more,
        }
        signature = sdk("stranger" if forged else "provider", "hall")._sign(_joined(fields))
        body = urlencode(fields | {"sign": signature, "sign_type": "RSA2"}).encode()
        return Notice(self.id, {"Content-Type": "application/x-www-form-urlencoded; charset=utf-8"}, body)

    def refund_notice(self, refund):
        return self.notice(
            refund.trade, out_biz_no=refund.number, refund_fee=_yuan(self.repaid(refund.trade))
        )

    def answer(self, method, target, headers, body):
        fields = dict(parse_qsl(urlsplit(target).query) + parse_qsl(body))
        if target.startswith("/downloadBillFile"):
            text = bills.alipay(*self.billed(fields["bizDates"])).encode("gb18030")
            file = bills.zipped({"业务明细.csv": text})
            return 200, {}, file[:-40] if self.garbles_bills else file
        if _is_the_halls(fields):
            reply = {"code": "10000", **self._route(fields["method"], json.loads(fields["biz_content"]))}
        else:
            reply = {"code": "40002", "sub_code": "isv.invalid-signature"}
        text = json.dumps(reply | {"msg": "好 {/"}, ensure_ascii=False).replace("/", "\\/")
        signature = sdk("stranger" if self.forges_answers else "provider", "hall")._sign(text)
        return 200, {}, f'{{"{fields["method"].replace(".", "_")}_response":{text},"sign":"{signature}"}}'

    def _route(self, method, asked):
        if method == "alipay.data.dataservice.bill.downloadurl.query":
            day = asked["bill_date"]
            if self.bills_are_late or not self.billed(day):
                return _error("isp.bill_not_exist")
            return {"bill_download_url": f"{self.download_site or self.url}/downloadBillFile?bizDates={day}"}
        trade = (
            self._trade(asked["trade_no"]) if "trade_no" in asked else self.trades.get(asked["out_trade_no"])
        )
        if not trade:
            return _error("ACQ.TRADE_NOT_EXIST")
        refund = self._refund(asked.get("out_request_no"))
        match method:
            case "alipay.trade.query":
                return self._trade_json(trade)
            case "alipay.trade.close" if trade.state == "open":
                trade.state = "closed"
                return {}
            case "alipay.trade.fastpay.refund.query":
                if not (refund and refund.state == "done"):
                    return {}
                return {"refund_status": "REFUND_SUCCESS", "gmt_refund_pay": in_beijing(refund.made_at)}
            case "alipay.trade.refund" if self.refund_error:
                return _error(self.refund_error)
            case "alipay.trade.refund" if refund and refund.state != "failed":
                return {"fund_change": "N"}
            case "alipay.trade.refund":
                if refund or not self._repay(asked["out_request_no"], trade, _fen(asked["refund_amount"])):
                    return _error("ACQ.SELLER_BALANCE_NOT_ENOUGH")
                return {"fund_change": "Y" if self.new_refunds == "done" else "N"}
        return _error("ACQ.TRADE_STATUS_ERROR")

    def _trade_json(self, trade, time_as="send_pay_date"):
        state = "closed" if self.repaid(trade) == trade.amount else trade.state
        return {
            "out_trade_no": trade.number,
            "trade_no": trade.transaction,
            "total_amount": _yuan(trade.amount),
            **({time_as: in_beijing(trade.paid_at)} if trade.paid_at else {}),
            "trade_status": {"open": "WAIT_BUYER_PAY", "paid": "TRADE_SUCCESS", "closed": "TRADE_CLOSED"}[
                state
            ],
        }


def _is_the_halls(fields):
    signed = _joined({name: value for name, value in fields.items() if name != "sign"})
    return fields["app_id"] == APP and sdk("provider", "hall")._verify(signed, fields["sign"])


def _joined(fields):
    return "&".join(f"{name}={fields[name]}" for name in sorted(fields))


def _error(code):
    return {"code": "40004", "sub_code": code}


def _fen(yuan):
    return int(Decimal(yuan) * 100)


def _yuan(fen):
    return f"{Decimal(fen) / 100:.2f}"
