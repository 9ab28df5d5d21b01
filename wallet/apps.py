"""The wallet's Django app. It connects the welcome grant to the creation of an account."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from bowang.core import hooks


class WalletConfig(AppConfig):
    name = "wallet"
    verbose_name = _("Finance")

    def ready(self) -> None:
        from wallet.grants import welcome_if_allowed

        hooks.account_created.connect(welcome_if_allowed)
