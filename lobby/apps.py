from django.apps import AppConfig

from bowang.core import hooks


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from lobby.standings import count_later

        hooks.hand_ended.connect(count_later)
