from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _

from bowang.core.db import append_only, corruption


def _guard(using: str, **unused: Any) -> None:
    append_only.install(connections[using])


class CoreConfig(AppConfig):
    name = "bowang.core"
    verbose_name = _("Running the hall")

    def ready(self) -> None:
        post_migrate.connect(_guard, sender=self)
        connection_created.connect(corruption.watch)
