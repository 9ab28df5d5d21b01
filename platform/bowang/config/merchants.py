"""Read the payment providers' credentials for the settings. No repr or message shows a value."""

import base64
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey, RSAPublicKey
from cryptography.hazmat.primitives.serialization import load_der_private_key, load_der_public_key
from django.core.exceptions import ImproperlyConfigured

from bowang.config import environment

_KEY_FORMS = "RSA of 2048 bits or more, as PEM text, bare base64 or the path of a readable file."


@dataclass(frozen=True, repr=False)
class StripeAccount:
    url: str
    secret_key: str
    webhook_secret: str
    hall: str


@dataclass(frozen=True, repr=False)
class AlipayAccount:
    url: str
    app_id: str
    seller_id: str
    private_key: RSAPrivateKey
    public_key: RSAPublicKey


@dataclass(frozen=True, repr=False)
class WeChatAccount:
    url: str
    app_id: str
    merchant_id: str
    serial: str
    api_key: str
    private_key: RSAPrivateKey
    public_keys: dict[str, RSAPublicKey]
    """WeChat Pay's, by id or certificate's serial number. The hall asks for answers signed with the first."""
    app_secret: str
    sign_in_url: str
    domain_proof: str

    def key_named(self, serial: str) -> RSAPublicKey | None:
        wanted = serial.upper().lstrip("0")
        return next((key for name, key in self.public_keys.items() if name.lstrip("0") == wanted), None)


def stripe() -> StripeAccount | None:
    if not _is_begun("BOWANG_STRIPE_", needs=["SECRET_KEY"]):
        return None
    return StripeAccount(
        url=_url("BOWANG_STRIPE_URL", "https://api.stripe.com"),
        secret_key=_word("BOWANG_STRIPE_SECRET_KEY", r"[sr]k_(live|test)_\w+", "start with sk_ or rk_"),
        webhook_secret=_word("BOWANG_STRIPE_WEBHOOK_SECRET", r"(whsec_\S+)?", "start with whsec_"),
        hall=_word("BOWANG_STRIPE_HALL", r"[\w.-]{0,40}", "be up to 40 letters and digits") or "bowang",
    )


def alipay() -> AlipayAccount | None:
    if not _is_begun("BOWANG_ALIPAY_", needs=["APP_ID", "SELLER_ID", "PRIVATE_KEY", "PUBLIC_KEY"]):
        return None
    private_key = _private_key("BOWANG_ALIPAY_PRIVATE_KEY")
    return AlipayAccount(
        url=_url("BOWANG_ALIPAY_URL", "https://openapi.alipay.com/gateway.do"),
        app_id=_word("BOWANG_ALIPAY_APP_ID", r"\d{1,32}", "be digits"),
        seller_id=_word("BOWANG_ALIPAY_SELLER_ID", r"2088\d{12}", "be 16 digits that start with 2088"),
        private_key=private_key,
        public_key=_public_key("BOWANG_ALIPAY_PUBLIC_KEY", "Alipay", private_key),
    )


def wechat() -> WeChatAccount | None:
    needs = ["APP_ID", "MERCHANT_ID", "SERIAL", "API_KEY", "PRIVATE_KEY"]
    named = ["PUBLIC_KEY", "PUBLIC_KEY_ID"]
    has_certificates = bool(environment.text("BOWANG_WECHAT_CERTIFICATES"))
    has_key = not has_certificates or any(environment.text(f"BOWANG_WECHAT_{name}") for name in named)
    if not _is_begun("BOWANG_WECHAT_", needs=needs + named if has_key else needs):
        return None
    private_key, public_keys = _private_key("BOWANG_WECHAT_PRIVATE_KEY"), {}
    if has_key:
        rule = "start with PUB_KEY_ID_, or be a platform certificate's serial number"
        name = _word("BOWANG_WECHAT_PUBLIC_KEY_ID", r"PUB_KEY_ID_\w+|[\dA-Fa-f]+", rule).upper()
        public_keys[name] = _public_key("BOWANG_WECHAT_PUBLIC_KEY", "WeChat Pay", private_key)
    if has_certificates:
        public_keys |= _certificates("BOWANG_WECHAT_CERTIFICATES", private_key)
    return WeChatAccount(
        url=_url("BOWANG_WECHAT_URL", "https://api.mch.weixin.qq.com"),
        app_id=_word("BOWANG_WECHAT_APP_ID", r"\w{1,32}", "be up to 32 letters and digits"),
        merchant_id=_word("BOWANG_WECHAT_MERCHANT_ID", r"\d{1,32}", "be digits"),
        serial=_word("BOWANG_WECHAT_SERIAL", r"[\dA-Fa-f]+", "be hexadecimal").upper(),
        api_key=_word("BOWANG_WECHAT_API_KEY", r"[!-~]{32}", "be the APIv3 key, of 32 characters"),
        private_key=private_key,
        public_keys=public_keys,
        app_secret=_word("BOWANG_WECHAT_APP_SECRET", r"\w{0,64}", "be up to 64 letters and digits"),
        sign_in_url=_url("BOWANG_WECHAT_SIGN_IN_URL", ""),
        domain_proof=_word("BOWANG_WECHAT_DOMAIN_PROOF", r"\w{0,64}", "be the text in your MP_verify file"),
    )


def _is_begun(prefix: str, *, needs: list[str]) -> bool:
    if not any(name.startswith(prefix) and environment.text(name) for name in os.environ):
        return False
    if missing := [prefix + name for name in needs if not environment.text(prefix + name)]:
        raise ImproperlyConfigured(f"Set {', '.join(missing)} too, or unset every {prefix}* variable.")
    return True


def _word(name: str, pattern: str, rule: str) -> str:
    if not re.fullmatch(pattern, value := environment.text(name), re.ASCII):
        raise ImproperlyConfigured(f"{name} must {rule}.")
    return value


def _url(name: str, default: str) -> str:
    pattern = r"((https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?(/[\w./-]*)?)?"
    return _word(name, pattern, "be an https:// address").rstrip("/") or default


def _private_key(name: str) -> RSAPrivateKey:
    key = _decoded(_text_or_file(name), partial(load_der_private_key, password=None))
    if not (isinstance(key, RSAPrivateKey) and key.key_size >= 2048):
        raise ImproperlyConfigured(f"{name} must be a private key with no password: {_KEY_FORMS}")
    return key


def _public_key(name: str, provider: str, own: RSAPrivateKey) -> RSAPublicKey:
    return _providers(_decoded(_text_or_file(name), _load_public), name, provider, own)


def _certificates(name: str, own: RSAPrivateKey) -> dict[str, RSAPublicKey]:
    """The keys of one or more, by serial number."""
    keys = {}
    first, *others = _text_or_file(name).split("-----BEGIN CERTIFICATE-----")
    for text in others or [first]:
        certificate = _decoded(text, x509.load_der_x509_certificate)
        if not isinstance(certificate, x509.Certificate):
            raise ImproperlyConfigured(
                f"{name} must be certificates, as PEM text or the path of a readable file."
            )
        keys[f"{certificate.serial_number:X}"] = _providers(certificate.public_key(), name, "WeChat Pay", own)
    return keys


def _providers(key: object, name: str, provider: str, own: RSAPrivateKey) -> RSAPublicKey:
    if not (isinstance(key, RSAPublicKey) and key.key_size >= 2048):
        raise ImproperlyConfigured(f"{name} must be a public key: {_KEY_FORMS}")
    if own.public_key() == key:
        raise ImproperlyConfigured(f"{name} must be {provider}'s public key, not your own.")
    return key


def _text_or_file(name: str) -> str:
    text = environment.text(name)
    with suppress(OSError, ValueError, RuntimeError):  # It is not a path, then.
        text = Path(text).expanduser().read_text(encoding="utf-8-sig")
    return text


def _decoded(text: str, load: Callable[[bytes], object]) -> object:
    """None if it cannot be read."""
    # A PEM's line breaks are often lost, or written as \n, on the way into the environment.
    bare = re.sub(r"-----[A-Z ]+-----|\\[rn]|\s", "", text)
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        return load(base64.b64decode(bare, validate=True))
    return None


def _load_public(der: bytes) -> object:
    with suppress(ValueError):
        return load_der_public_key(der)
    return x509.load_der_x509_certificate(der).public_key()
