from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from bowang.core import hooks


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = _("Lobby")

    def ready(self) -> None:
        from lobby import missed_hands
        from lobby.standings import count_later

        hooks.hands_ended.connect(count_later)
        hooks.results_missed.connect(missed_hands.note)
