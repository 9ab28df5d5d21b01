"""Template tags that draw tiles, cards and men, and name a game's static files. Every template has them."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.rules.board.gomoku.board import STONES
from games.rules.cards import BIG_JOKER
from games.rules.listing import Listing
from games.rules.mahjong.common.names import INDEXES, NAMES

register = template.Library()


@register.filter
def game_file(listing: Listing, name: str) -> str:
    """For `{% static %}` and `{% preload %}`."""
    return f"games/{listing.folder}/{name}"


@register.simple_tag
def preload_pieces(listing: Listing) -> SafeString:
    """Fetches the faces with the page, so that a first deal is not blank."""
    sprite = {"tiles": "tiles", "cards": "cards", "men": "boards"}[listing.pieces]
    return format_html('<svg hidden><use href="{}#none"/></svg>', static(f"art/{sprite}.svg"))


@register.simple_tag
def tile(face: str | None) -> SafeString:
    if face is None:
        back = '<span class="tile back" role="img" aria-label="{}"><svg></svg></span>'
        return format_html(back, gettext("Face-down tile"))
    return format_html(
        '<span class="tile" data-index="{}" role="img" aria-label="{}">'
        '<svg viewBox="0 0 60 80"><use href="{}#t{}"/></svg></span>',
        INDEXES.get(face, ""),
        gettext(NAMES[face]),
        static("art/tiles.svg"),
        face,
    )


@register.simple_tag
def card(face: str) -> SafeString:
    names = {
        "c": gettext("%(rank)s of clubs"),
        "d": gettext("%(rank)s of diamonds"),
        "h": gettext("%(rank)s of hearts"),
        "s": gettext("%(rank)s of spades"),
        "j": gettext("Big joker") if face == BIG_JOKER else gettext("Small joker"),
    }
    return format_html(
        '<span class="playing-card" role="img" aria-label="{}">'
        '<svg viewBox="0 0 60 84"><use href="{}#c{}"/></svg></span>',
        names[face[1]] % {"rank": face[0].replace("T", "10")},
        static("art/cards.svg"),
        face,
    )


@register.simple_tag
def man(face: str) -> SafeString:
    """A xiangqi piece by its letter, or a stone, `x` or `o`. What it stands for is said beside it."""
    art = format_html('<svg viewBox="0 0 100 100"><use href="{}#{}"/></svg>', static("art/boards.svg"), face)
    shown = "" if face in STONES else art
    return format_html('<span class="man" data-face="{}" aria-hidden="true">{}</span>', face, shown)
