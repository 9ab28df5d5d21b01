"""The `{% preload %}` template tag, by which a page asks for all its imports at once, not level by level."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from bowang.server.static_files import joining, modules

register = template.Library()


@register.simple_tag
@cache
def preload(*names: str) -> SafeString:
    """Takes modules, named as for `{% static %}`."""
    links = ((static(name),) for name in modules.with_imports(joining.as_served, *names))
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', links)
