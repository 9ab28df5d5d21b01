"""Build links between back-office pages, and name players and staff the same way on all of them."""

from collections.abc import Iterable

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.models import User


def url(page: str, *arguments: object) -> str:
    """Of a page's name in the admin, with any query string."""
    name, mark, query = page.partition("?")
    return reverse(f"admin:{name}", args=arguments) + mark + query


def url_if_allowed(request: HttpRequest, model: type[Model], pk: object) -> str:
    """Empty unless this member of staff may open the row."""
    if admin.site.get_model_admin(model).has_view_permission(request):
        return url(f"{model._meta.app_label}_{model._meta.model_name}_change", pk)
    return ""


def to(page: str, pk: object, label: object) -> SafeString:
    return format_html('<a class="office-link" href="{}">{}</a>', url(page, pk), label)


def name(user: User) -> str:
    return f"#{user.pk} {user.shown_name}"


def player(user: User) -> SafeString:
    return to("accounts_user_change", user.pk, name(user))


def colleague(user: User | None) -> str:
    """By username, which nobody can change to look like another's."""
    return (user.username or f"#{user.pk}") if user else "-"


def lines(items: Iterable[object]) -> SafeString:
    return format_html("<div>{}</div>", format_html_join("", "<div>{}</div>", ((item,) for item in items)))
