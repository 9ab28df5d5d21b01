"""Build the Celery application, for the web process and for each worker thread.

Celery's own loader and its fix-up for Django both put the current folder on the import path, where any Python
file that happened to lie there would be run. Neither is used.
"""

from typing import Any

from celery import Celery
from celery.loaders.app import AppLoader
from django.apps import apps


class _Loader(AppLoader):
    def import_from_cwd(self, module: str, imp: Any = None, package: str | None = None) -> Any:
        return (imp or self.import_module)(module, package=package)


def make_app() -> Celery:
    app = Celery("bowang", loader=_Loader, fixups=[], set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks([each.name for each in apps.get_app_configs()])
    return app
