"""The tags and filters that every template may use."""

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from bowang.core import money
from bowang.core.models import Policy

register = template.Library()


@register.filter
def beans(amount: int) -> str:
    """Grouped in threes in every language, as the table's script groups them."""
    return f"{amount:,}".replace("-", "−")


@register.filter
def price(minor: int, currency: str) -> str:
    return money.shown(minor, currency)


@register.filter
def translated(message: str) -> str:
    """For the English names and texts in a game's rules."""
    return gettext(message)


@register.simple_tag
def emblem(name: str) -> SafeString:
    """An avatar, the logo or the bean. What it stands for is said beside it."""
    return format_html(
        '<svg class="emblem" viewBox="0 0 100 100" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("art/emblems.svg"),
        name,
    )


@register.simple_tag
def hall_policy() -> Policy:
    return Policy.current()


@register.simple_tag
def demo_mark() -> str:
    """For the heading of every page."""
    return format_html('<b class="demo-mark">{}</b>', gettext("Demo")) if settings.BOWANG_DEMO else ""
