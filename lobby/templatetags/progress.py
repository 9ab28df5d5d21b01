"""The template tag by which a profile shows a player's titles and achievements."""

from django import template

from accounts.models import User
from lobby.progress import experience, overview

register = template.Library()


@register.inclusion_tag("progress/parts/honours.html")
def honours(player: User, reader: User) -> dict[str, object]:
    found = {"titles": experience.ladders(player.pk), "achievements": overview.achievements(player.pk)}
    return {**found, "is_own": player.pk == reader.pk}
