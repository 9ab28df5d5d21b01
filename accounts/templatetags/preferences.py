"""The template tags that put a player's preferences in every page, and draw their switches."""

import json
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from accounts import preferences
from accounts.models import User

register = template.Library()


@register.simple_tag
def preference_attributes(viewer: object) -> SafeString:
    """For `<html>`: the style sheets read the first three, and static/kit/preferences.js the rest."""
    user = viewer if isinstance(viewer, User) else None
    chosen = preferences.of(user)
    return format_html(
        'data-felt="{}" data-backs="{}" data-print="{}" data-preferences="{}" data-account="{}"',
        chosen["felt"],
        chosen["backs"],
        "large" if chosen["large_print"] else "usual",
        json.dumps(chosen, separators=(",", ":")),
        user.pk if user else "",
    )


@register.simple_tag
def preference_switches(viewer: object) -> str:
    chosen = preferences.of(viewer if isinstance(viewer, User) else None)
    return _switches(tuple(chosen.items()), get_language())


@lru_cache(maxsize=200)
def _switches(chosen: tuple[tuple[str, object], ...], _language: str) -> str:
    choices = {"felts": preferences.Felt.choices, "backs": preferences.Backs.choices}
    return render_to_string("account/preferences.html", {"chosen": dict(chosen), **choices})
