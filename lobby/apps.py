"""The Django app that all the features share."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from lobby import features


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = _("Lobby")

    def ready(self) -> None:
        features.load("listeners")
