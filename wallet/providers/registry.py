"""The channels, in the shop's order."""

from wallet.providers.codes import Codes
from wallet.providers.contract import Provider
from wallet.providers.offline import Offline

_ALL: list[Provider] = [
    Offline(),
    Codes(),
]
PROVIDERS = {provider.id: provider for provider in _ALL}
