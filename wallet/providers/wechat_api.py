"""Signed calls to WeChat Pay's API v3, and checking what it signs. For the adapter in `wechat`."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPMessage

from bowang.config.merchants import WeChatAccount
from bowang.core import clock
from wallet.bills import sheets
from wallet.providers import remote
from wallet.providers.contract import Declined, Unreachable
from wallet.providers.remote import Json

_SKEW_SECONDS = 300


class Error(Unreachable):
    def __init__(self, status: int, code: str, words: str, *, is_signed: bool) -> None:
        super().__init__(f"{code} {words}".strip() if is_signed else f"HTTP {status} {code!r:.80}")
        self.status, self.code, self.is_signed = status, code, is_signed


class _Refusal(Error, Declined):
    pass


@remote.reading(Unreachable)
def call(account: WeChatAccount, method: str, path: str, content: Mapping[str, object] | None = None) -> Json:
    body = json.dumps(content) if content else ""
    reply = remote.send(method, account.url + path, _headers(account, method, path, body), body.encode())
    _check_status(account, reply)
    if not is_signed(account, reply.headers, reply.body):
        raise Unreachable(
            "the answer is not signed with a WeChat Pay key that the hall has, or a clock is wrong"
        )
    return dict(json.loads(reply.body or b"{}"))


def download(account: WeChatAccount, path: str) -> bytes:
    """A file comes with no signature. The answer that named it has its hash."""
    headers = _headers(account, "GET", path, "")
    reply = remote.send("GET", account.url + path, headers, b"", longest=sheets.MOST_BYTES + 1)
    _check_status(account, reply)
    return reply.body


def is_signed(account: WeChatAccount, headers: Mapping[str, str] | HTTPMessage, body: bytes) -> bool:
    """WeChat Pay's probes, which start with WECHATPAY/SIGNTEST/, fail like any wrong signature."""
    serial, time, nonce, signature = (
        headers.get(f"Wechatpay-{name}", "") for name in ("Serial", "Timestamp", "Nonce", "Signature")
    )
    key = account.key_named(serial)
    if not (key and time.isdecimal() and len(time) <= 12):
        return False
    if abs(clock.now_ms() // 1000 - int(time)) > _SKEW_SECONDS:
        return False
    return remote.is_signed(key, f"{time}\n{nonce}\n".encode() + body + b"\n", signature)


def sign(account: WeChatAccount, *lines: str) -> str:
    return remote.sign(account.private_key, "".join(f"{line}\n" for line in lines).encode())


def stamp() -> tuple[str, str]:
    """The time and the nonce for one signature."""
    return str(clock.now_ms() // 1000), secrets.token_hex(16)


def _headers(account: WeChatAccount, method: str, path: str, body: str) -> dict[str, str]:
    time, nonce = stamp()
    signature = sign(account, method, path, time, nonce, body)
    return {
        "Authorization": (
            f'WECHATPAY2-SHA256-RSA2048 mchid="{account.merchant_id}",nonce_str="{nonce}",'
            f'signature="{signature}",timestamp="{time}",serial_no="{account.serial}"'
        ),
        "Wechatpay-Serial": next(iter(account.public_keys)),
        "Accept": "application/json",
        "Content-Type": "application/json",
    }


def _check_status(account: WeChatAccount, reply: remote.Reply) -> None:
    if 200 <= reply.status < 300:
        return
    said = {}
    with suppress(ValueError, TypeError):
        said = dict(json.loads(reply.body))
    code, words = str(said.get("code", "")), str(said.get("message", ""))
    kind = _Refusal if code and reply.status in (400, 401, 403) else Error
    raise kind(reply.status, code, words, is_signed=is_signed(account, reply.headers, reply.body))
