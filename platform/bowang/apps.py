"""The project's Django app, which sets up Celery once the other apps are loaded."""

from django.apps import AppConfig


class BowangConfig(AppConfig):
    name = "bowang"

    def ready(self) -> None:
        from bowang.celery import make_app

        # The default app is the one that every thread sends its tasks through.
        make_app().set_default()
