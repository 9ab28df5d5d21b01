"""The forms of the wallet's pages, and the field in which money is typed."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from bowang.core import money
from bowang.core.http.edits import KeepsNewer
from wallet.recharge import limits


class MoneyField(forms.IntegerField):
    """Typed in yuan or the like, and kept in minor units."""

    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return money.decimal(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        with suppress(ValueError):
            minor = money.hundredths("" if value is None else str(value))
            if minor is None or 0 <= minor <= limits.LARGEST:
                return minor
        raise forms.ValidationError(_("Enter an amount such as 30 or 29.90."))


class LimitsForm(KeepsNewer, forms.Form):
    day = MoneyField(label=_("Your limit for a day"), required=False)
    month = MoneyField(label=_("Your limit for a month"), required=False)


class BreakForm(forms.Form):
    days = forms.TypedChoiceField(
        coerce=int, choices=[(1, _("A day")), (7, _("A week")), (30, _("30 days")), (365, _("A year"))]
    )
    understood = forms.BooleanField()
