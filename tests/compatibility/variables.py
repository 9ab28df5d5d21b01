"""The environment variables that the settings read."""

import os
import runpy
from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from unittest import mock

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings

from bowang.config import environment

EXAMPLE = {
    "DATABASE_URL": "postgresql://hall@database.invalid/hall",
    "REDIS_URL": "redis://redis.invalid/0",
    "BOWANG_SECRET_KEY": "only-for-tests",
    "BOWANG_TLS_PROXIES": "127.0.0.1,10.0.5.0/24",
    "BOWANG_METRICS_TOKEN": "only-for-tests-of-metrics",
    "BOWANG_LOG_FORMAT": "json",
    "BOWANG_TIME_ZONE": "Asia/Taipei",
    "BOWANG_SIGNUPS_PER_HOUR": "500",
    "BOWANG_FORFEIT_PERCENT": "50",
    "BOWANG_PACE": "0.5",
    "BOWANG_BACKUPS_KEPT": "30",
    "BOWANG_ENGINE_XIANGQI": "off",
    "BOWANG_ENGINE_GO": "off",
    "BOWANG_ENGINE_MEMORY": "4096",
    "BOWANG_STRIPE_SECRET_KEY": "sk_test_fake",
    "BOWANG_STRIPE_WEBHOOK_SECRET": "whsec_fake",
    "BOWANG_STRIPE_HALL": "club",
    "BOWANG_STRIPE_URL": "https://stripe.invalid",
    "BOWANG_ALIPAY_APP_ID": "1",
    "BOWANG_ALIPAY_SELLER_ID": "2088000000000000",
    "BOWANG_ALIPAY_URL": "https://alipay.invalid/gateway.do",
    "BOWANG_WECHAT_APP_ID": "wx1",
    "BOWANG_WECHAT_MERCHANT_ID": "1",
    "BOWANG_WECHAT_SERIAL": "AB12",
    "BOWANG_WECHAT_API_KEY": "only-for-tests-only-for-tests-00",
    "BOWANG_WECHAT_PUBLIC_KEY_ID": "PUB_KEY_ID_1",
    "BOWANG_WECHAT_URL": "https://wechat.invalid",
}


def describe():
    return {"example": EXAMPLE, "defaults": _read(EXAMPLE)}


def breaks(recorded):
    today = _read(recorded["example"])
    for name, default in recorded["defaults"].items():
        if name not in today:
            yield f"{name} is no longer read"
        elif today[name] != default:
            yield f"{name} has another default"


def _read(example):
    """Each variable that is read, with its default. A value that is refused raises."""
    given = example | _merchant_keys() | {"BOWANG_HOME": str(settings.BOWANG_HOME)}
    with (
        mock.patch.dict(os.environ, given),
        mock.patch.object(environment, "text", wraps=environment.text) as read,
    ):
        runpy.run_path(find_spec("bowang.settings").origin)
    return {call.args[0]: "".join(call.args[1:]) for call in reversed(read.call_args_list)}


@cache
def _merchant_keys():
    own, theirs = (rsa.generate_private_key(65537, 2048) for _ in range(2))
    der = serialization.Encoding.DER
    keys = {
        "PRIVATE": own.private_bytes(der, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        "PUBLIC": theirs.public_key().public_bytes(der, serialization.PublicFormat.SubjectPublicKeyInfo),
    }
    return {
        f"BOWANG_{provider}_{kind}_KEY": b64encode(key).decode()
        for provider in ("ALIPAY", "WECHAT")
        for kind, key in keys.items()
    }
