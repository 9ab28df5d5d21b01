"""The `{% preload %}` template tag, by which a page asks for all its imports at once, not level by level."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()

# Prettier starts each import on a line of its own. Comments and `import()` do not match.
_IMPORTS = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
@cache
def preload(*names: str) -> SafeString:
    """Takes modules, named as for `{% static %}`."""
    links = ((static(name),) for name in with_imports(*names))
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', links)


def with_imports(*names: str) -> list[str]:
    found = list(names)
    for name in found:
        source = Path(str(finders.find(name))).read_text(encoding="utf-8")
        for address in _IMPORTS.findall(source):
            if (imported := posixpath.normpath(Path(name).parent / address)) not in found:
                found.append(imported)
    return found
