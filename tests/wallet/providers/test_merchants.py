"""Setting the channels up."""

import base64

import pytest
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from django.core.exceptions import ImproperlyConfigured

from tests.support.providers.fake import keys
from tests.support.providers.wechat import certificate
from wallet.providers.registry import PROVIDERS


def test_the_channels_are_off_until_they_are_set_up():
    assert not any(PROVIDERS[channel].is_open("CNY") for channel in ("stripe", "alipay", "wechat"))


def test_a_key_may_be_pem_bare_base64_or_a_file(read_account, tmp_path):
    key, pem, _public = keys("hall")
    (file := tmp_path / "应用私钥.txt").write_text(pem, encoding="utf-8-sig", newline="\r\n")
    pkcs1 = key.private_bytes(Encoding.DER, PrivateFormat.TraditionalOpenSSL, NoEncryption())
    bare = "".join(pem.splitlines()[1:-1])
    for form in (pem.replace("\n", "\\n"), bare, base64.b64encode(pkcs1).decode(), str(file)):
        assert read_account("alipay", PRIVATE_KEY=form).private_key.public_key() == key.public_key()


def test_wechat_pays_key_may_come_in_a_platform_certificate(read_account):
    pem, expected = certificate("provider", 0xAB), {"AB": keys("provider").key.public_key()}
    assert read_account("wechat", PUBLIC_KEY=pem, PUBLIC_KEY_ID="ab").public_keys == expected
    assert read_account("wechat", PUBLIC_KEY="", PUBLIC_KEY_ID="", CERTIFICATES=pem).public_keys == expected


@pytest.mark.parametrize(
    ("channel", "name", "value"),
    [
        ("stripe", "SECRET_KEY", ""),
        ("stripe", "SECRET_KEY", "pk_test_publishable"),
        ("stripe", "SECRET_KEY", "sk_test_two\nlines"),
        ("stripe", "WEBHOOK_SECRET", "hunter2"),
        ("stripe", "URL", "http://stripe.example"),
        ("alipay", "SELLER_ID", ""),
        ("alipay", "PRIVATE_KEY", "/no/such/file.pem"),
        ("alipay", "PRIVATE_KEY", "bm90IGEga2V5"),
        ("alipay", "PUBLIC_KEY", "密钥"),
        ("wechat", "API_KEY", "too-short"),
        ("wechat", "PUBLIC_KEY_ID", ""),
        ("wechat", "CERTIFICATES", "/no/such/file.pem"),
        ("wechat", "APP_SECRET", "two words"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_variable_and_not_its_value(
    read_account, channel, name, value
):
    with pytest.raises(ImproperlyConfigured, match=f"BOWANG_{channel.upper()}_{name}") as raised:
        read_account(channel, **{name: value})
    assert "\n" not in str(raised.value)
    assert not value or value not in str(raised.value)


def test_the_operators_own_public_key_is_not_the_providers(read_account):
    with pytest.raises(ImproperlyConfigured, match="not your own"):
        read_account("alipay", PUBLIC_KEY=keys("hall").public)


def test_an_account_shows_no_secret(read_account):
    assert "OfTheFake" not in repr([read_account("stripe"), read_account("wechat")])


def test_a_half_configured_channel_stops_the_hall(new_hall):
    ended = new_hall(BOWANG_STRIPE_WEBHOOK_SECRET="whsec_secret").run("serve")
    line = "bowang: Set BOWANG_STRIPE_SECRET_KEY too, or unset every BOWANG_STRIPE_* variable.\n"
    assert (ended.returncode, ended.stdout, ended.stderr) == (1, "", line)
