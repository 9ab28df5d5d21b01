"""The template tag by which every page draws the strip about a player's own seat."""

from django import template

from accounts.models import User
from lobby.playing import own_seat

register = template.Library()


@register.inclusion_tag("seat/own.html")
def own_seat_strip(user: User) -> dict[str, object]:
    return own_seat.report(user)
