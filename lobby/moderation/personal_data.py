"""What this package adds to a player's data export, and erases with their account."""

from lobby.moderation import reports

EXPORTERS = {"reports": reports.export}
ERASERS = [reports.erase]
