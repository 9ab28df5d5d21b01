"""The provider for offline transfers, which are made outside the hall and confirmed by staff."""

from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from bowang.core.models import Policy
from wallet.providers.contract import Provider


class Offline(Provider):
    id = "offline"
    name = _("Offline transfer")
    is_remote = False
    patience = timedelta(days=3)

    def is_open(self, currency: str) -> bool:
        return bool(Policy.current().offline_instructions.strip())
