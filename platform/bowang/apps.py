"""The project's Django app, which sets up Celery and the backup before a migration."""

from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate


def _before_migrating(plan: list[Any], **unused: Any) -> None:
    if plan:
        from bowang.backups import upgrading

        upgrading.back_up_first()


class BowangConfig(AppConfig):
    name = "bowang"

    def ready(self) -> None:
        from bowang.celery import make_app

        # The default app is the one that every thread sends its tasks through.
        make_app().set_default()
        pre_migrate.connect(_before_migrating, sender=apps.get_app_config("core"))
