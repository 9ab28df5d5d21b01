import json

import pytest
from wechatpayv3.core import Core

from tests.support.providers.buying import BEANS, PRICE, buy, standing
from tests.support.providers.fake import keys
from tests.support.providers.wechat import API_KEY, KEY_ID, MERCHANT, SERIAL, certificate
from wallet.recharge import polling, refunds


@pytest.fixture
def fake(channels):
    return channels["wechat"]


def test_a_phone_gets_a_link_if_the_merchant_has_h5_and_anybody_else_a_code(fake):
    order = buy("wechat", on_phone=True)
    assert order.checkout["url"].endswith("&redirect_url=https%3A%2F%2Fhall.example%2Forder%2F")
    assert fake.visit(order).asked["time_expire"] == "2027-01-15T16:35:00+08:00"
    assert buy("wechat").checkout["qr"].startswith("weixin://")
    fake.grants_h5 = False
    assert buy("wechat", on_phone=True).checkout["qr"].startswith("weixin://")


def test_the_hall_and_the_sdk_agree_about_a_notice(fake):
    # Given a public key, it fetches no certificates.
    sdk = Core(
        MERCHANT,
        SERIAL,
        keys("hall").private,
        API_KEY,
        public_key=keys("provider").public,
        public_key_id=KEY_ID,
    )
    sdk._gate_way = fake.url
    order = buy("wechat")
    trade = fake.pay(order)
    notice, forged = fake.notice(trade), fake.notice(trade, forged=True)
    assert sdk.callback(forged.headers, forged.body) is None
    assert sdk.callback(notice.headers, notice.body)["resource"]["out_trade_no"] == order.number
    assert (forged.send().status_code, notice.send().status_code) == (400, 204)
    # The fake, which takes the hall's requests, takes the SDK's by the same rule.
    _status, answer = sdk.request(f"/v3/pay/transactions/out-trade-no/{order.number}?mchid={MERCHANT}")
    assert json.loads(answer)["trade_state"] == "SUCCESS"


@pytest.mark.parametrize("signer", [("provider", KEY_ID), ("old", "0AB1"), ("renewed", "CD2")])
def test_a_public_key_and_certificates_are_believed_together(fake, settings, read_account, signer):
    both = certificate("old", 0xAB1) + certificate("renewed", 0xCD2)
    settings.MERCHANTS = {"wechat": read_account("wechat", CERTIFICATES=both)}
    fake.signer = signer
    asked, told = buy("wechat"), buy("wechat")
    fake.pay(asked)
    polling.ask(asked)
    assert fake.notice(fake.pay(told), forged=True).send().status_code == 400
    fake.notice(fake.pay(told)).send()
    assert standing(asked) == standing(told) == ("paid", BEANS)


def test_wechat_can_fetch_the_proof_of_the_halls_domain(fake, client, settings, read_account):
    settings.MERCHANTS = {"wechat": read_account("wechat", DOMAIN_PROOF="aB3")}
    assert client.get("/MP_verify_aB3.txt").text == "aB3"
    assert client.get("/MP_verify_another.txt").status_code == 404


def test_probes_future_dates_and_other_keys_are_refused(fake):
    order = buy("wechat")
    trade = fake.pay(order)
    good = fake.notice(trade)
    probe = {"Wechatpay-Signature": "WECHATPAY/SIGNTEST/" + good.headers["Wechatpay-Signature"]}
    for notice in (
        good._replace(headers=good.headers | probe),
        good._replace(headers=good.headers | {"Wechatpay-Serial": "PUB_KEY_ID_2"}),
        fake.notice(trade, age=-301),
        fake.notice(trade, api_key="x" * 32),
    ):
        reply = notice.send()
        assert (reply.status_code, reply.json()["code"]) == (400, "FAIL")
    assert standing(order) == ("pending", 0)


def test_an_abnormal_refund_keeps_its_beans_until_the_operator_has_seen_to_it(
    fake, staff, poll, opening_page
):
    order = buy("wechat")
    fake.notice(fake.pay(order)).send()
    fake.new_refunds = "abnormal"
    refunds.ask(staff=staff(), order=order, amount=PRICE, reason="Asked")
    poll()
    assert standing(order) == ("paid", 0)
    assert opening_page() == {"Refunds held up at a provider": ["ABNORMAL"]}
    fake.refunds[0].state = "failed"
    poll()
    assert standing(order) == ("paid", BEANS)
