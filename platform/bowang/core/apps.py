"""The core's Django app, which connects the append-only triggers and the watch for corruption."""

from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from bowang.core.db import append_only, corruption


def _install_triggers(using: str, **unused: Any) -> None:
    append_only.install(connections[using])


class CoreConfig(AppConfig):
    name = "bowang.core"
    verbose_name = _("Running the hall")

    def ready(self) -> None:
        post_migrate.connect(_install_triggers, sender=self)
        connection_created.connect(corruption.watch)
