"""Form fields for back-office pages, which accept full-width digits, commas and stray spaces."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextInputWidget

from bowang.core import money, text


class LineField(forms.CharField):
    widget = UnfoldAdminTextInputWidget

    def to_python(self, value: Any) -> str:
        return text.one_line(super().to_python(value) or "")


class WholeField(forms.IntegerField):
    """Such as ＋1,000."""

    widget = UnfoldAdminTextInputWidget

    def to_python(self, value: Any) -> int | None:
        with suppress(ValueError):
            hundredths = money.hundredths("" if value is None else str(value))
            if not hundredths or hundredths % 100 == 0:
                return hundredths and hundredths // 100
        raise forms.ValidationError(self.error_messages["invalid"])


class ReasonForm(forms.Form):
    reason = LineField(label=_("Reason"), max_length=200)
