from django.apps import AppConfig

from bowang.core import hooks


class WalletConfig(AppConfig):
    name = "wallet"

    def ready(self) -> None:
        from wallet.grants import welcome_if_allowed

        hooks.account_created.connect(welcome_if_allowed)
