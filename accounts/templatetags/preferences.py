"""The template tags that put a player's preferences in every page, and draw their switches."""

import json

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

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


@register.inclusion_tag("account/preferences.html")
def preference_switches(viewer: object) -> dict[str, object]:
    chosen = preferences.of(viewer if isinstance(viewer, User) else None)
    return {"chosen": chosen, "felts": preferences.Felt.choices, "backs": preferences.Backs.choices}
