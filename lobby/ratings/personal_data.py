"""What this package adds to a player's data export, and erases with their account."""

from lobby.ratings import standings

EXPORTERS = {"statistics": standings.export, "rating_changes": standings.export_changes}
ERASERS = [standings.erase]
