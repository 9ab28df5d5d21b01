"""Form fields that take what people really type."""

import re
import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextInputWidget

from bowang.core import money, text

_NUMBER = re.compile(r"([+-]?)([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.([0-9]{1,2}))?")


class LineField(forms.CharField):
    widget = UnfoldAdminTextInputWidget

    def to_python(self, value: Any) -> str:
        return text.one_line(super().to_python(value) or "")


class WholeField(forms.IntegerField):
    """Such as ＋1,000."""

    widget = UnfoldAdminTextInputWidget

    def to_python(self, value: Any) -> int | None:
        hundredths = _hundredths(value, self.error_messages["invalid"])
        if hundredths and hundredths % 100:
            raise forms.ValidationError(self.error_messages["invalid"])
        return hundredths and hundredths // 100


class MoneyField(forms.IntegerField):
    """Typed in yuan or the like, and kept in minor units."""

    widget = UnfoldAdminTextInputWidget

    def prepare_value(self, value: Any) -> Any:
        return money.decimal(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        message = _("Enter an amount such as 30 or 29.90.")
        minor = _hundredths(value, message)
        if minor and not 0 <= minor <= 10_000_000_00:
            raise forms.ValidationError(message)
        return minor


def _hundredths(value: object, message: Any) -> int | None:
    typed = unicodedata.normalize("NFKC", "" if value is None else str(value))
    typed = "".join(typed.split()).replace("−", "-").replace("。", ".").strip("¥元")
    if not typed:
        return None
    if not (found := _NUMBER.fullmatch(typed)):
        raise forms.ValidationError(message)
    return int(found[1] + found[2].replace(",", "") + (found[3] or "").ljust(2, "0"))
