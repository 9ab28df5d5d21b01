"""A mixin for forms that edit stored values, so that a page opened earlier never undoes newer changes."""

import hashlib
from datetime import datetime
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bowang.core import clock

_OPENED = "opened"


class KeepsNewer(forms.BaseForm):
    """Only the fields that were edited are saved. One that has also changed meanwhile is asked about.

    Give the form today's values as `initial`, bound or not, and put `{{ form.opened }}` in its template.
    """

    def opened(self) -> SafeString:
        """What each field held when the page was first drawn."""
        marks = " ".join(f"{name}:{mark}" for name, mark in self._marks.items())
        return forms.HiddenInput().render(_OPENED, marks)

    def changes(self) -> dict[str, list[Any]]:
        """The old and new value of each field that saving changes."""
        pairs = {name: [self[name].initial, value] for name, value in self.cleaned_data.items()}
        return {name: pair for name, pair in pairs.items() if _mark(pair[0]) != _mark(pair[1])}

    def is_outdated(self) -> bool:
        return any(mark != _mark(self[name].initial) for name, mark in self._marks.items())

    def clean(self) -> dict[str, Any] | None:
        for name, typed in list(self.cleaned_data.items()):
            stored, shown = self[name].initial, self._marks[name]
            if _mark(stored) == shown:
                continue
            if _mark(typed) == shown:
                self.cleaned_data[name] = stored
            elif _mark(typed) != _mark(stored):
                message = _(
                    "This was changed to “%(value)s” after you opened the page. Save again to replace it."
                )
                self.add_error(name, message % {"value": _worded(self.fields[name], stored)})
                self._marks[name] = _mark(stored)
        return super().clean()

    @cached_property
    def _marks(self) -> dict[str, str]:
        sent = dict(each.partition(":")[::2] for each in self.data.get(_OPENED, "").split())
        return {name: sent.get(name) or _mark(self[name].initial) for name in self.fields}


def _mark(value: object) -> str:
    """The same for a stored value and for what a browser sends back of it."""
    if isinstance(value, datetime):
        value = int(value.timestamp())
    written = "" if value is None else str(value).replace("\r\n", "\n").strip()
    return hashlib.sha256(written.encode(errors="replace")).hexdigest()[:12]


def _worded(field: forms.Field, value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, datetime):
        return clock.shown(value)
    choices = dict(getattr(field, "choices", ()))
    return "" if value is None else str(choices.get(value, field.prepare_value(value)))
