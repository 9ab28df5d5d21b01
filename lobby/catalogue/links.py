"""Where pages find a game: its place on the front page, and its script."""

from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from games.rules.contract import Json
from games.rules.listing import Listing


def place_of(listed: Listing) -> str:
    """The lobby, with its door open at this game."""
    return reverse("lobby", query={"game": listed.game.id})


def script_config(listed: Listing) -> Json:
    return {
        "script": static(f"games/{listed.folder}/table.js"),
        "game": listed.game.id,
        "names": {term: _(name) for term, name in listed.terms.items()},
    }
