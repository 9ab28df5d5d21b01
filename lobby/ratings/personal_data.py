"""What this package adds to a player's data export, and erases with their account."""

from lobby.ratings import standings

EXPORTERS = {
    "statistics": standings.export,
    "statistics_as_a_bot": standings.export_as_a_bot,
    "rating_changes": standings.export_changes,
}
ERASERS = [standings.erase]
