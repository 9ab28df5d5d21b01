import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.providers.alipay import sdk
from tests.support.providers.buying import BEANS, RETURN_URL, buy, standing


@pytest.fixture
def fake(channels):
    return channels["alipay"]


@pytest.mark.parametrize(
    ("on_phone", "method", "product"),
    [
        (False, "alipay.trade.page.pay", "FAST_INSTANT_TRADE_PAY"),
        (True, "alipay.trade.wap.pay", "QUICK_WAP_WAY"),
    ],
)
def test_the_link_is_signed_as_the_sdk_would_sign_it(fake, settings, on_phone, method, product):
    settings.TIME_ZONE = "Europe/London"
    fields = dict(parse_qsl(urlsplit(buy("alipay", on_phone=on_phone).checkout["url"]).query))
    assert fields.pop("sign") == dict(parse_qsl(sdk("hall", "provider").sign_data(fields)))["sign"]
    trade = json.loads(fields["biz_content"])
    assert (fields["method"], trade["product_code"], trade["total_amount"]) == (method, product, "6.05")
    assert (fields["timestamp"], trade["time_expire"]) == ("2027-01-15 16:00:00", "2027-01-15 16:35:00")
    assert fields["return_url"] == RETURN_URL


def test_the_hall_and_the_sdk_agree_about_a_notice(fake):
    order = buy("alipay")
    for forged in (True, False):
        notice = fake.notice(fake.pay(order), forged=forged, trade_status="TRADE_FINISHED")
        fields = dict(parse_qsl(notice.body.decode(), keep_blank_values=True))
        assert sdk("hall", "provider").verify(fields, fields.pop("sign")) is not forged
        assert notice.send().status_code == (400 if forged else 200)
    assert standing(order) == ("paid", BEANS)


def test_another_apps_notice_neither_pays_nor_closes_an_order(fake):
    order = buy("alipay")
    for status in ("TRADE_SUCCESS", "TRADE_CLOSED"):
        fake.notice(fake.visit(order), app_id="2", trade_status=status).send()
    assert standing(order) == ("pending", 0)
