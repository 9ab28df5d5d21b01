"""Every payment provider by its channel's id, in the order that the shop shows them."""

from wallet.providers.alipay import Alipay
from wallet.providers.codes import Codes
from wallet.providers.contract import Provider
from wallet.providers.offline import Offline
from wallet.providers.stripe import Stripe
from wallet.providers.wechat import WeChat

_ALL: list[Provider] = [
    WeChat(),
    Alipay(),
    Stripe(),
    Offline(),
    Codes(),
]
PROVIDERS = {provider.id: provider for provider in _ALL}
