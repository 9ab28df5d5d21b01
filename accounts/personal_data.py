"""What this package adds to a player's data export, and erases with their account."""

from accounts import bots, carrying, preferences, records, services, staffing

EXPORTERS = {
    "account": services.export,
    "preferences": preferences.export,
    "records": records.export,
    "bots": bots.export,
}
ERASERS = [bots.erase, carrying.withdraw, records.erase, staffing.erase]
