"""The hall's settings: one page, for the one row."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from bowang.core.http.edits import KeepsNewer
from bowang.core.models import Policy
from bowang.office import fields
from bowang.office.access import staff
from bowang.office.base import Settings
from games.tables import staff_actions
from wallet.models import Pack

SECTIONS = [
    (_("Opening"), "", ["maintenance", "hands_in_play", "guest_play"]),
    (
        _("Free beans"),
        _("A grant of 0 is off. The check-in or relief must stay on."),
        ["welcome_beans", "check_in_beans", "relief_beans", "broke_below", "reliefs_a_day"],
    ),
    (
        _("Bean tables"),
        _("In beans. The caps are checked when a player queues and before each deal."),
        ["daily_result_cap", "daily_pair_cap", "match_bots", "house_daily_loss"],
    ),
    (
        _("Recharge"),
        _("Money is typed in yuan, such as 29.90."),
        ["currency", "offline_instructions", "daily_cap", "monthly_cap"],
    ),
    (_("Second approval"), "", ["approve_alone", "refund_alone", "adjust_alone"]),
]
"""A field that no section names is shown at the end."""

MONEY = {"approve_alone", "refund_alone", "daily_cap", "monthly_cap"}
"""Kept in minor units."""


class PolicyForm(forms.ModelForm[Policy]):
    def clean(self) -> dict[str, Any] | None:
        """Caps that were stored so are let be, or nobody could switch maintenance on without mending them."""
        caps = [self.cleaned_data.get(name) for name in ("daily_cap", "monthly_cap")]
        daily, monthly = caps
        is_changed = caps != [self.instance.daily_cap, self.instance.monthly_cap]
        if is_changed and daily is not None and monthly is not None and monthly < daily:
            self.add_error("monthly_cap", _("The cap for a month cannot be below the cap for a day."))
        return super().clean()


@admin.register(Policy)
class PolicyAdmin(Settings):
    form = PolicyForm
    readonly_fields = ["hands_in_play"]
    warn_unsaved_form = True

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def title_of(self, row: Any) -> str:
        return ""

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        staff(request)
        return redirect("admin:core_policy_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Policy:
        """Until it is first saved, there are only the defaults."""
        return Policy.current()

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        sections = [(title, {"description": advice, "fields": names}) for title, advice, names in SECTIONS]
        placed = {name for _title, _advice, names in SECTIONS for name in names}
        rest = [field.name for field in Policy._meta.fields if field.editable and field.name not in placed]
        return [*sections, (_("Other settings"), {"fields": rest})] if rest else sections

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> forms.Field | None:
        field: forms.Field | None
        if isinstance(db_field, models.IntegerField) and not db_field.choices:
            field = db_field.formfield(
                form_class=fields.MoneyField if db_field.name in MONEY else fields.WholeField
            )
        else:
            field = super().formfield_for_dbfield(db_field, request, **kwargs)
        return field

    def save_model(self, request: HttpRequest, obj: Any, form: KeepsNewer, change: bool) -> None:
        super().save_model(request, obj, form, change)
        dearest = min(obj.daily_cap, obj.monthly_cap)
        if hidden := Pack.objects.filter(on_sale=True, currency=obj.currency, price__gt=dearest):
            message = _("These packs cost more than a player may pay, so the shop hides them: %(packs)s")
            messages.warning(request, message % {"packs": ", ".join(each.name for each in hidden)})

    @admin.display(description=_("Hands still in play"))
    def hands_in_play(self, policy: Policy) -> str:
        return str(staff_actions.hands_in_play().count())
