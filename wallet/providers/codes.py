"""The provider for top-up codes, which `recharge.codes` issues and redeems."""

from django.utils.translation import gettext_lazy as _

from wallet.models import CodeBatch
from wallet.providers.contract import Provider


class Codes(Provider):
    id = "code"
    name = _("Top-up code")
    sells_packs = False
    is_remote = False

    def is_open(self, currency: str) -> bool:
        return CodeBatch.live().exists()
