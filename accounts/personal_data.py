"""What this package adds to a player's data export, and erases with their account."""

from accounts import carrying, preferences, records, services, staffing

EXPORTERS = {"account": services.export, "preferences": preferences.export, "records": records.export}
ERASERS = [carrying.withdraw, records.erase, staffing.erase]
