"""The template tags by which the lobby leads to the today page, and a profile shows titles."""

from django import template

from accounts.models import User
from bowang.core.models import Policy
from lobby.progress import board, experience, overview

register = template.Library()


@register.inclusion_tag("progress/parts/honours.html")
def honours(player: User, reader: User) -> dict[str, object]:
    found = {"titles": experience.ladders(player.pk), "achievements": overview.achievements(player.pk)}
    return {**found, "is_own": player.pk == reader.pk}


@register.inclusion_tag("progress/parts/door.html")
def today_door(user: User) -> dict[str, object]:
    return {"progress": overview.glance(user.pk)}


@register.simple_tag
def has_weekly_board() -> bool:
    return board.is_on(Policy.current())
