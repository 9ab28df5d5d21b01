"""The hall settings page, which edits the one `Policy` row. A feature adds its `Section` to `SECTIONS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core.http.edits import KeepsNewer
from bowang.core.models import Policy
from bowang.office import address_check, sidebar
from bowang.office.access import ADMIN, staff
from bowang.office.base import EditableAdmin
from bowang.office.fields import WholeField
from bowang.office.registry import Registry


@dataclass(frozen=True)
class Section:
    title: StrOrPromise
    fields: Sequence[str | Callable[[Policy], str]]
    """The names of the `Policy`'s fields, and `admin.display` functions for read-only lines."""
    advice: StrOrPromise = ""
    number_fields: Mapping[str, type[forms.Field]] = field(default_factory=dict)
    """For numbers that are not typed as whole numbers."""
    check: Callable[["PolicyForm"], None] = lambda form: None
    after_saving: Callable[[HttpRequest, Policy], None] = lambda request, policy: None


SECTIONS: Registry[Section] = Registry()
"""A field that no section names is shown at the end."""


class PolicyForm(forms.ModelForm[Policy]):
    def clean(self) -> dict[str, Any] | None:
        for section in SECTIONS:
            section.check(self)
        return super().clean()


@admin.register(Policy)
class PolicyAdmin(EditableAdmin):
    form = PolicyForm
    warn_unsaved_form = True

    def get_urls(self) -> list[URLPattern]:
        check = self.admin_site.admin_view(partial(address_check.page, self))
        return [path("address-check/", check, name="core_policy_address_check"), *super().get_urls()]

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

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return [each for section in SECTIONS for each in section.fields if callable(each)]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        sections = [(each.title, {"description": each.advice, "fields": each.fields}) for each in SECTIONS]
        placed = {name for section in SECTIONS for name in section.fields}
        rest = [each.name for each in Policy._meta.fields if each.editable and each.name not in placed]
        return [*sections, (_("Other settings"), {"fields": rest})] if rest else sections

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if not isinstance(db_field, models.IntegerField) or db_field.choices:
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        special = {name: kind for section in SECTIONS for name, kind in section.number_fields.items()}
        return db_field.formfield(form_class=special.get(db_field.name, WholeField))

    def save_model(self, request: HttpRequest, obj: Any, form: KeepsNewer, change: bool) -> None:
        super().save_model(request, obj, form, change)
        for section in SECTIONS:
            section.after_saving(request, obj)


sidebar.HALL.add(30, sidebar.Link(_("hall settings"), "core_policy_changelist", ADMIN))
