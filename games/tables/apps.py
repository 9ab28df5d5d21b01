from django.apps import AppConfig

from bowang.core import hooks


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.tables.settlement import settle_pending

        hooks.balance_needed.connect(settle_pending)
