from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from bowang.core import hooks


class TablesConfig(AppConfig):
    name = "games.tables"
    verbose_name = _("tables")

    def ready(self) -> None:
        from games.tables.scheduling import masters
        from games.tables.seating import show_new_profile
        from games.tables.stakes.settlement import settle_pending

        masters.check_settings()
        hooks.balance_needed.connect(settle_pending)
        hooks.profile_changed.connect(show_new_profile)
