"""Put an entry of the audit log into the reader's language. A feature adds the words for its own entries."""

from collections.abc import Callable
from typing import Any

from django.apps import apps
from django.db.models import Model
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core.models import JournalEntry

ACTIONS: dict[str, StrOrPromise] = {"add": _("Added a row"), "edit": _("Changed a setting")}
AUTOMATIC: set[str] = set()
"""The actions that the hall takes by itself."""
DETAILS: dict[str, StrOrPromise] = {"note": _("Note"), "reason": _("Reason")}
"""The label of each key of an entry's details."""
VALUES: dict[str, Callable[[Any], object]] = {}
"""How to show a detail that is more than a number, a text or a switch, by its key."""
TARGETS: dict[str, Callable[[str], str]] = {}
"""How to name a target from its key, by its model's name."""
CHANGES: dict[str, Callable[[JournalEntry], dict[str, list[str]]]] = {}
"""By action, old and new values that are kept outside the log, so that they go with an account."""


def label(action: str) -> str:
    return str(ACTIONS.get(action, action))


def author(entry: JournalEntry) -> str:
    nobody = _("The hall itself") if entry.action in AUTOMATIC else _("The server's command line")
    return entry.staff or str(nobody)


def details(entry: JournalEntry) -> str:
    given = dict(entry.details)
    changes = {name: pair for name, pair in given.pop("changes", {}).items() if pair[0] != pair[1]}
    given.pop("players", None)
    if entry.action in CHANGES:
        changes |= CHANGES[entry.action](entry)
    model = _model_of(entry)
    fields = {field.name: field.verbose_name for field in model._meta.fields} if model and changes else {}
    shown = {name: _shown(name, value) for name, value in given.items()}
    shown |= {name: " → ".join(_shown(name, value) for value in values) for name, values in changes.items()}
    return " · ".join(
        f"{DETAILS.get(name) or fields.get(name, name)}: {value}" for name, value in shown.items()
    )


def _shown(name: str, value: object) -> str:
    if value in (None, "", {}):
        return "—"
    if name in VALUES:
        return str(VALUES[name](value))
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    return f"{value:,}" if isinstance(value, int) else str(value)


def target(entry: JournalEntry) -> str:
    kind, _space, key = entry.target.partition(" ")
    if kind in TARGETS:
        return TARGETS[kind](key)
    return f"{model._meta.verbose_name if (model := _model_of(entry)) else kind} {key}"


def _model_of(entry: JournalEntry) -> type[Model] | None:
    kind = entry.target.partition(" ")[0]
    return next((model for model in apps.get_models() if model._meta.model_name == kind), None)
