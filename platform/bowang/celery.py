"""The Celery application."""

from celery import Celery


def make_app() -> Celery:
    app = Celery("bowang", set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks()
    return app
