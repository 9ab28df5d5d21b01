"""What this package adds to a player's data export, and erases with their account."""

from lobby.catalogue import favourites

EXPORTERS = {"favourites": favourites.of}
ERASERS = [favourites.erase]
