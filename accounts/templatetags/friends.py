"""The template tag that draws the friend and block buttons for a player."""

from django import template

from accounts import friends
from accounts.models import User

register = template.Library()


@register.inclusion_tag("friends/buttons.html", takes_context=True)
def relation_buttons(context: template.RequestContext, player: User) -> dict[str, object]:
    """What the viewer can do about one player, with its own script and style. Nothing for a stranger."""
    viewer = context.request.user
    relation = friends.relation(viewer, player) if isinstance(viewer, User) else "self"
    return {"player": player, "relation": relation, "request": context.request}
