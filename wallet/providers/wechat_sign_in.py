"""WeChat's silent sign-in (网页授权), which gives the `openid` that paying inside WeChat needs."""

import json
from urllib.parse import urlencode

from bowang.config.merchants import WeChatAccount
from wallet.providers import remote
from wallet.providers.contract import Declined, Unreachable

_SPENT_CODE = (40029, 40163, 42003)


class Spent(Exception):
    """The code is wrong, old or used, as it is when its page is reloaded."""


def page(account: WeChatAccount, *, back: str, state: str) -> str:
    """It sends the player straight `back`, with the `state` and a `code`. The fields' order matters."""
    asked = {
        "appid": account.app_id,
        "redirect_uri": back,
        "response_type": "code",
        "scope": "snsapi_base",
        "state": state,
    }
    site = account.sign_in_url or "https://open.weixin.qq.com"
    return f"{site}/connect/oauth2/authorize?{urlencode(asked)}#wechat_redirect"


@remote.reading(Unreachable)
def openid(account: WeChatAccount, code: str) -> str:
    asked = {
        "appid": account.app_id,
        "secret": account.app_secret,
        "code": code,
        "grant_type": "authorization_code",
    }
    site = account.sign_in_url or "https://api.weixin.qq.com"
    answer = json.loads(
        remote.send("GET", f"{site}/sns/oauth2/access_token?{urlencode(asked)}", {}, b"").body
    )
    if (error := int(answer.get("errcode", 0))) in _SPENT_CODE:
        raise Spent
    if error:
        # A negative one means that WeChat is busy.
        raise (Declined if error > 0 else Unreachable)(f"WeChat sign-in error {error}")
    return str(answer["openid"])
