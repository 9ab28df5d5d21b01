from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from bowang.core import money, text
from wallet.recharge import limits


class LimitField(forms.DecimalField):
    """Typed in yuan or the like, and kept in minor units."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            required=False,
            min_value=0,
            max_value=limits.LARGEST // 100,
            decimal_places=2,
            widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
            **options,
        )

    def prepare_value(self, value: Any) -> Any:
        return money.decimal(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> Any:
        typed = "".join(text.folded(value or "").split()).replace("。", ".").strip("¥元")
        return super().to_python(typed)

    def clean(self, value: Any) -> int | None:
        amount = super().clean(value)
        return None if amount is None else int(amount * 100)


class LimitsForm(forms.Form):
    day = LimitField(label=_("Your limit for a day"))
    month = LimitField(label=_("Your limit for a month"))


class BreakForm(forms.Form):
    days = forms.TypedChoiceField(
        coerce=int, choices=[(1, _("A day")), (7, _("A week")), (30, _("30 days")), (365, _("A year"))]
    )
    understood = forms.BooleanField()
