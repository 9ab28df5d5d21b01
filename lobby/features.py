"""Find the modules by which each feature package plugs into the hall, so that nothing has to list them.

| Module          | Holds                                | Loaded by                |
|-----------------|--------------------------------------|--------------------------|
| `models`        | Models, under the app label `lobby`  | `lobby.models`           |
| `urls`          | `urlpatterns` and `api_urlpatterns`  | `lobby.urls`             |
| `tasks`         | Celery tasks                         | `lobby.tasks`            |
| `listeners`     | Connections to `bowang.core.hooks`   | `lobby.apps`             |
| `personal_data` | `EXPORTERS` and `ERASERS`            | `lobby.privacy.services` |
| `office`        | Back-office pages                    | `bowang.admin`           |

A feature's `__init__.py` imports nothing. Its `__all__` names the modules that outsiders may import.
"""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

import lobby


def load(name: str) -> list[ModuleType]:
    """Import the module of this name from each feature that has one, in alphabetical order."""
    packages = (each.name for each in pkgutil.iter_modules(lobby.__path__, "lobby.") if each.ispkg)
    return [import_module(f"{package}.{name}") for package in packages if find_spec(f"{package}.{name}")]
