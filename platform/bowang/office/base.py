"""The base classes of every back-office page: read-only rows, rows for support, and editable rows."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import DateTimeField, Model
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin

from accounts import staffing
from accounts.models import Role
from bowang.core import clock, journal, text
from bowang.core.errors import Refusal
from bowang.core.http.edits import KeepsNewer
from bowang.office import links
from bowang.office.access import staff, works_in

_COLOURS = {
    **dict.fromkeys(("open", "pending", "proposed", "unsettled", "waiting"), "warning"),
    **dict.fromkeys(("answered", "done", "issued", "paid", "settled"), "success"),
    "failed": "danger",
}


@cache
def _time_column(field: "DateTimeField[Any, Any]") -> Callable[[Model], str]:
    """Django would spell the date out, which leaves a list no room."""

    @admin.display(description=field.verbose_name, ordering=field.name)
    def time(row: Model) -> str:
        return clock.shown(moment) if (moment := getattr(row, field.name)) else "-"

    return time


class ReadOnlyAdmin(ModelAdmin):  # type: ignore[misc]
    """Rows that staff read, and change only through a service."""

    readers: ClassVar[tuple[Role, ...]] = ()
    """Besides admins."""
    purpose: ClassVar[StrOrPromise] = ""
    """Shown above the list, so that even an empty one explains itself."""
    list_per_page = 50
    show_full_result_count = False
    # Actions are buttons in the page, since unfold folds its own into a menu on a phone.
    change_form_before_template = "office/buttons.html"

    def get_urls(self) -> list[URLPattern]:
        """The audit log has the history."""
        return [each for each in super().get_urls() if not (each.name or "").endswith("_history")]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        times = {each.name: each for each in self.opts.fields if isinstance(each, DateTimeField)}
        return [_time_column(times[name]) if name in times else name for name in self.list_display]

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """Django adds a clause for each word, and the database refuses too many."""
        words = text.one_line(search_term[:200]).split()[:10]
        return super().get_search_results(request, queryset, " ".join(words))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return works_in(request, *self.readers)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return works_in(request, *self.readers)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    # For the `permissions` of unfold's actions.
    def has_support_permission(self, request: HttpRequest, object_id: Any = None) -> bool:
        return works_in(request, Role.SUPPORT)

    def has_finance_permission(self, request: HttpRequest, object_id: Any = None) -> bool:
        return works_in(request, Role.FINANCE)

    def has_admin_permission(self, request: HttpRequest, object_id: Any = None) -> bool:
        return works_in(request)

    def offered(self, row: Any) -> Collection[str]:
        """The names of the actions that fit this row as it stands."""
        return list(self.actions_detail)

    def title_of(self, row: Any) -> str:
        return str(row)

    def standing(self, row: Any) -> tuple[str, StrOrPromise]:
        """A key for its colour, and its words."""
        return row.status, row.get_status_display()

    @admin.display(description=gettext_lazy("Status"))
    def badge(self, row: Any) -> str:
        key, words = self.standing(row)
        return format_html('<span class="office-badge {}">{}</span>', _COLOURS.get(key, ""), words)

    def row(self, request: HttpRequest, object_id: str) -> Any:
        if not (row := self.get_object(request, object_id)):
            raise Http404
        return row

    def url(self, page: str, *args: object) -> str:
        return links.url(f"{self.opts.app_label}_{self.opts.model_name}_{page}", *args)

    def show(self, request: HttpRequest, template: str, **context: object) -> HttpResponse:
        return render(
            request, template, self.admin_site.each_context(request) | {"opts": self.opts} | context
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and response.context_data:
            response.context_data["buttons"] = response.context_data.pop("actions_list", [])
            response.context_data["filters"] = request.GET.urlencode()
            response.context_data["title"] = capfirst(self.opts.verbose_name_plural)
        return response

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], **options: Any) -> Any:
        row = options["obj"]
        context["row_title"] = row and self.title_of(row)
        context["title"] = capfirst(self.opts.verbose_name)
        paths = [self.url(name, row.pk) for name in self.offered(row)] if row else []
        context["buttons"] = [each for each in context.pop("actions_detail", []) if each["path"] in paths]
        return super().render_change_form(request, context, **options)

    def confirm(
        self,
        request: HttpRequest,
        *,
        title: StrOrPromise,
        do: Callable[..., object],
        back: str,
        form_class: type[Form] = Form,
        advice: StrOrPromise = "",
        initial: dict[str, Any] | None = None,
    ) -> HttpResponse:
        """A GET only asks. A POST calls `do` with the form's fields, which may give a text or a redirect."""
        form = (
            form_class(request.POST, request.FILES, initial=initial)
            if request.method == "POST"
            else form_class(initial=initial)
        )
        if form.is_valid():
            try:
                said = do(**form.cleaned_data)
            except Refusal as refusal:
                form.add_error(None, refusal.message)
            else:
                if isinstance(said, HttpResponse):
                    return said
                messages.success(request, said if isinstance(said, str) else _("Done."))
                return redirect(back)
        return self.show(request, "office/confirm.html", title=title, advice=advice, form=form, back=back)


class SupportAdmin(ReadOnlyAdmin):
    """Rows that support reads, and that can be filtered only by `lookups`."""

    readers = (Role.SUPPORT,)
    lookups: ClassVar[tuple[str, ...]] = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and so spell out a snapshot's seed a letter at a time."""
        return lookup in self.lookups


class EditableAdmin(ReadOnlyAdmin):
    """Rows that staff edit directly. Each change is logged with its old and new values."""

    editors: ClassVar[tuple[Role, ...]] = ()
    change_form_before_template = "office/opened.html"

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any) -> Any:
        form = super().get_form(request, obj, change, **options)
        return type(form.__name__, (KeepsNewer, form), {})

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with one_save_at_a_time(request):
            return super().changeform_view(request, *args, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return works_in(request, *self.editors)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return works_in(request, *self.editors)

    def message_user(
        self, request: HttpRequest, message: str, level: int = messages.INFO, **options: Any
    ) -> None:
        """Django's own words for success name the row twice."""
        super().message_user(request, _("Saved.") if level == messages.SUCCESS else message, level, **options)

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        journal.record(
            staff(request, *self.editors), "edit" if change else "add", obj, changes=form.changes()
        )
        if change:
            tell_of_newer_changes(request, form)


@contextmanager
def one_save_at_a_time(request: HttpRequest) -> Iterator[None]:
    """Nothing may change between reading the stored values and saving over them."""
    if request.method != "POST":
        yield
        return
    with transaction.atomic():
        staffing.take_turn()
        yield


def tell_of_newer_changes(request: HttpRequest, form: KeepsNewer) -> None:
    if form.is_outdated():
        messages.info(request, _("Changes that were made after you opened the page have been kept."))
